#include <algorithm>

#include "contest/server/store.hpp"

namespace wingbeat::contest {

std::optional<Plan> Store::plan() {
  const auto daily = database_.find("SELECT daily FROM plan");
  return daily ? std::optional(Plan{present(), daily == 1}) : std::nullopt;
}

Contest Store::contest(std::int64_t id) {
  const Rows row = database_.query(R"(
      SELECT rules, mode, seed, code, day, started, ends, closed,
          (SELECT ifnull(sum(entries), 0) FROM tallies WHERE contest = ?1 AND shift = 24),
          settled, ranks_by_arrival, heats, speed
      FROM contests WHERE id = ?1)",
                                   id);
  if (!row->executeStep()) throw Refusal(reasons::request, "There is no contest " + std::to_string(id) + ".");
  return {.id = id,
          .course = {row->getColumn(0).getInt(), row->getColumn(1).getString(),
                     integer_or_null(row->getColumn(2)), text_or_null(row->getColumn(3))},
          .day = integer_or_null(row->getColumn(4)),
          .started = row->getColumn(5).getInt64(),
          .ends = integer_or_null(row->getColumn(6)),
          .closed = row->getColumn(7).getInt() != 0,
          .entries = row->getColumn(8).getInt64(),
          .settled = row->getColumn(9).getInt() != 0,
          .ranks_by_arrival = row->getColumn(10).getInt() != 0,
          .heats = integer_or_null(row->getColumn(11)),
          .speed = row->getColumn(12).getInt()};
}

std::vector<Contest> Store::contests(Time time) {
  const Rows rows = database_.query(R"(
      SELECT id, id IS (SELECT contest FROM plan) AS is_present FROM contests
      WHERE is_present OR ends > ? ORDER BY is_present DESC, id DESC)",
                                    time);
  std::vector<Contest> found;
  while (rows->executeStep()) found.push_back(contest(rows->getColumn(0).getInt64()));
  return found;
}

std::vector<Contest> Store::unsettled() {
  std::vector<Contest> found;
  for (const Rows rows = database_.query("SELECT id FROM contests WHERE NOT settled"); rows->executeStep();)
    found.push_back(contest(rows->getColumn(0).getInt64()));
  return found;
}

void Store::settle(std::int64_t id, Time now) {
  database_.write(
      [&] { database_.run("UPDATE contests SET settled = 1 WHERE id = ? AND ends <= ?", id, now); });
}

std::optional<std::string> Store::options() { return database_.find_text("SELECT options FROM plan"); }

void Store::set_options(const std::string& options) {
  database_.write([&] { database_.run("UPDATE plan SET options = ?", options); });
}

void Store::start(const Plan& plan, Time now) {
  database_.write([&] { make_present(add_contest(plan.contest, now), plan.contest.ends, plan.daily, now); });
}

void Store::reopen(std::int64_t id, std::optional<Time> ends, bool daily, Time now) {
  database_.write([&] { make_present(id, ends, contest(id).day == day_of(now) && daily, now); });
}

void Store::resume(const Plan& plan, Time now) {
  const auto is_wanted = [&](const Contest& contest) {
    return contest.course == plan.contest.course && !contest.heats;
  };
  const std::optional<Plan> before = this->plan();
  // This writes nothing, so a server can start again on a full disk.
  if (before && is_wanted(before->contest) && before->daily == plan.daily) return;
  database_.write([&] {
    std::int64_t id = 0;
    for (const Contest& contest : contests()) {
      if (is_wanted(contest)) id = std::max(id, contest.id);
    }
    if (id == 0) id = add_contest(plan.contest, now);
    database_.run("UPDATE contests SET day = ifnull(day, ?) WHERE id = ?", plan.contest.day, id);
    make_present(id, std::nullopt, plan.daily, now);
  });
}

void Store::set_closed(std::int64_t id, bool closed) {
  database_.write(
      [&] { database_.run("UPDATE contests SET closed = ? WHERE id = ?", closed ? 1 : 0, contest(id).id); });
}

std::int64_t Store::add_contest(const Contest& contest, Time now) {
  const StoredCourse& course = contest.course;
  database_.run(R"(
      INSERT INTO contests (rules, mode, seed, code, day, started, heats, speed)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?))",
                course.rules, course.mode, course.seed, course.code, contest.day, now, contest.heats,
                contest.speed);
  return database_.last_id();
}

void Store::make_present(std::int64_t id, std::optional<Time> ends, bool daily, Time now) {
  if (const std::optional<Plan> before = plan()) {
    const Contest& earlier = before->contest;
    Time ended = std::min(now, earlier.ends.value_or(now));
    if (before->daily && earlier.day) ended = std::min(ended, midnight_after(*earlier.day));
    database_.run("UPDATE contests SET ends = ? WHERE id = ?", ended, earlier.id);
  }
  database_.run("UPDATE contests SET settled = settled AND ends IS ?1, ends = ?1 WHERE id = ?2", ends, id);
  database_.run(R"(
      INSERT INTO plan (id, contest, daily) VALUES (1, ?1, ?2)
      ON CONFLICT (id) DO UPDATE SET contest = ?1, daily = ?2)",
                id, daily ? 1 : 0);

  // A game that is reopened after its last heat gets one more.
  database_.run(R"(
      UPDATE contests SET heats = heats + 1
      WHERE id = ?1 AND ends ISNULL AND heats = (SELECT max(heat) FROM heat_results WHERE contest = ?1))",
                id);

  // An earlier list must not bring back a name that the owner has dealt with since.
  const Rows moderated = database_.query(R"(
      SELECT hash FROM players WHERE given NOTNULL
      UNION SELECT player FROM refused_names CROSS JOIN entries ON id = entry)");
  while (moderated->executeStep()) show_name(moderated->getColumn(0).getString());
}

}  // namespace wingbeat::contest
