#include "contest/server/store.hpp"

#include <sqlite3.h>

#include "contest/server/schema.hpp"
#include "contest/server/secrets.hpp"
#include "replay/code.hpp"
#include "replay/digits.hpp"

namespace wingbeat::contest {
namespace {

/// What makes two runs of a course the same one. The speed is left out, since a copier can change it.
std::string flaps_of(const replay::Run& run) {
  replay::DigitWriter out;
  out.number(run.flaps.size());
  for (std::size_t i = 1; i < run.flaps.size(); ++i) out.wait(run.flaps[i] - run.flaps[i - 1] - 1);
  return out.finish();
}

/// Makes an entry of the columns id, name, flaps, score, ticks, speed, replay, entered and status.
Entry read_entry(const Rows& row, std::int64_t rank) {
  const auto status = static_cast<Status>(row->getColumn(8).getInt());
  return {.id = row->getColumn(0).getInt64(),
          .rank = status == Status::listed ? rank : 0,
          .name = row->getColumn(1).getString(),
          .score = row->getColumn(3).getInt(),
          .ticks = row->getColumn(4).getInt(),
          .flaps = row->getColumn(2).getInt(),
          .speed = row->getColumn(5).getInt(),
          .replay = row->getColumn(6).getString(),
          .entered = row->getColumn(7).getInt64(),
          .status = status};
}

}  // namespace

Store::Store(const std::string& file, Access access) : database_(file, access) {
  try {
    prepare_schema(database_, access);
  } catch (const StoreError& error) {
    database_.rethrow_with_file(error);
  }
}

std::optional<std::string> Store::check_health() {
  try {
    const Rows report = database_.query("PRAGMA integrity_check(1)");
    if (!report->executeStep() || report->getColumn(0).getString() != "ok")
      throw StoreError("", SQLITE_CORRUPT);
  } catch (const StoreError& error) {
    database_.rethrow_with_file(error);
  }
  try {
    database_.try_writing();
  } catch (const StoreError& error) {
    if (error.getErrorCode() == SQLITE_READONLY) throw;
    return error.what();
  }
  return std::nullopt;
}

std::vector<Outcome> Store::enter(std::span<const ValidSubmission> submissions) {
  std::vector<Outcome> outcomes;
  database_.write([&] {
    for (const ValidSubmission& valid : submissions) outcomes.push_back(enter_one(valid));
  });
  return outcomes;
}

Outcome Store::enter_one(const ValidSubmission& valid) {
  const std::int64_t contest = valid.contest.id;
  const std::string player = hash_secret(valid.player);
  if (auto refusal = refusal_of_player(valid.contest, player)) return *refusal;

  const std::string flaps = flaps_of(valid.run);
  if (auto refusal = refusal_of_run(valid.contest, player, flaps)) return *refusal;
  if (auto refusal = refusal_of_name(player, valid.name)) return *refusal;

  const std::string name = put_player(player, valid.name, "").name;
  const auto own = row_of(contest, player, Status::listed);
  const bool is_known =
      database_.find("SELECT 1 FROM claims WHERE contest = ? AND flaps = ?", contest, flaps).has_value();
  // A run counts as it was first sent, so a slowed one cannot come again as if at full speed.
  const bool keeps_run = own && (is_known || database_.find("SELECT merit FROM entries WHERE id = ?", own) >=
                                                 valid.contest.merit_of(valid.run));
  const std::int64_t id = keeps_run ? *own : put_row(own, player, name, valid);
  if (!is_known) database_.run("INSERT INTO claims VALUES (?, ?, ?)", contest, flaps, id);
  return entry(id);
}

std::optional<std::int64_t> Store::row_of(std::int64_t contest, const std::string& player, Status status) {
  return database_.find(
      "SELECT id FROM entries INDEXED BY rows_of_player WHERE contest = ? AND player = ? AND status = ?",
      contest, player, static_cast<int>(status));
}

std::optional<Refusal> Store::refusal_of_player(const Contest& contest, const std::string& player) {
  if (database_.find("SELECT 1 FROM entries INDEXED BY rows_of_player WHERE player = ? AND status = 2",
                     player)) {
    return Refusal(reasons::kept_out, "The contest's owner keeps this player out.");
  }
  if (contest.closed && !row_of(contest.id, player, Status::listed) &&
      !row_of(contest.id, player, Status::removed)) {
    return Refusal(reasons::closed, "The contest is closed to new players.");
  }
  return std::nullopt;
}

/// A run belongs to whoever first entered it, in any contest on its course.
std::optional<Refusal> Store::refusal_of_run(const Contest& contest, const std::string& player,
                                             const std::string& flaps) {
  const Rows claims = database_.query(R"(
      SELECT id, entry FROM contests CROSS JOIN claims ON contest = id AND flaps = ?
      WHERE seed IS ? ORDER BY id = ? DESC, id)",
                                      flaps, contest.course.seed, contest.id);
  std::optional<std::int64_t> claimant;
  while (!claimant && claims->executeStep()) {
    if (this->contest(claims->getColumn(0).getInt64()).course == contest.course)
      claimant = claims->getColumn(1).getInt64();
  }
  if (!claimant) return std::nullopt;
  const auto holder = database_.find_text("SELECT player FROM entries WHERE id = ? AND status = 0", claimant);
  if (holder == player) return std::nullopt;
  return holder ? Refusal(reasons::taken, "Someone else has already entered this run.")
                : Refusal(reasons::removed, "The contest's owner has removed this run.");
}

/// Adds a row, or with `id` gives that row the new run.
std::int64_t Store::put_row(std::optional<std::int64_t> id, const std::string& player,
                            const std::string& name, const ValidSubmission& valid) {
  const replay::Run& run = valid.run;
  // A removed row keeps its turn, since it may be put back.
  database_.run(R"(
      INSERT INTO entries (id, contest, merit, player, name, score, ticks, flaps, speed, replay, entered, turn)
      VALUES (?1, ?2, ?3, ?, ?, ?, ?, ?, ?, ?, ?, 1 + max(
          ifnull((SELECT max(turn) FROM entries WHERE contest = ?2 AND status = 0 AND merit = ?3), 0),
          ifnull((SELECT max(turn) FROM entries WHERE contest = ?2 AND status = 1 AND merit = ?3), 0),
          ifnull((SELECT max(turn) FROM entries WHERE contest = ?2 AND status = 2 AND merit = ?3), 0)))
      ON CONFLICT (id) DO UPDATE SET (merit, score, ticks, flaps, speed, replay, entered, turn) =
          (excluded.merit, excluded.score, excluded.ticks, excluded.flaps, excluded.speed, excluded.replay, excluded.entered, excluded.turn))",
                id, valid.contest.id, valid.contest.merit_of(run), player, name, run.result.score,
                run.result.ticks, static_cast<int>(run.flaps.size()), run.speed, replay::encode(run),
                valid.time);
  return id.value_or(database_.last_id());
}

Entry Store::entry(std::int64_t id) {
  // Ahead are higher scores, better runs with this score, and with `ranks_by_arrival` earlier equal ones.
  const Rows row = database_.query(R"(
      SELECT id, name, flaps, score, ticks, speed, replay, entered, status, 1
        + (SELECT ifnull(sum(entries), 0) FROM tallies
           WHERE contest = own.contest AND shift = 24 AND merit > own.merit >> 24)
        + (SELECT ifnull(sum(entries), 0) FROM tallies
           WHERE contest = own.contest AND shift = 0 AND merit BETWEEN own.merit + 1 AND own.merit | 0xFFFFFF)
        + iif((SELECT ranks_by_arrival FROM contests WHERE id = own.contest),
              (SELECT count(*) FROM entries
               WHERE contest = own.contest AND status = 0 AND merit = own.merit AND turn < own.turn), 0)
      FROM entries AS own WHERE id = ?)",
                                   id);
  if (!row->executeStep()) throw Refusal(reasons::request, "There is no entry " + std::to_string(id) + ".");
  return read_entry(row, row->getColumn(9).getInt64());
}

Standing Store::standing(const Contest& contest, const std::string& secret) {
  const std::string player = hash_secret(secret);
  const auto own = row_of(contest.id, player, Status::listed);
  Standing standing{.removed = !own && row_of(contest.id, player, Status::removed),
                    .refusal = refusal_of_player(contest, player)};
  if (own) {
    const Entry row = entry(*own);
    const auto higher_scores = database_.find(R"(
        SELECT sum(entries) FROM tallies
        WHERE contest = ? AND shift = 24 AND merit > (SELECT merit >> 24 FROM entries WHERE id = ?))",
                                              contest.id, own);
    standing.tied = row.rank > higher_scores.value_or(0) + 1;
    standing.entry = row;
  }
  return standing;
}

void Store::visit_rows(std::int64_t contest, Status status, std::int64_t count,
                       const std::function<void(const Entry&)>& visit) {
  const bool by_arrival = database_.find("SELECT ranks_by_arrival FROM contests WHERE id = ?", contest) == 1;
  const Rows rows = database_.query(R"(
      SELECT id, name, flaps, score, ticks, speed, replay, entered, status, merit FROM entries
      WHERE contest = ? AND status = ? ORDER BY merit DESC, turn LIMIT ?)",
                                    contest, static_cast<int>(status), count);
  std::int64_t rank = 0;
  std::int64_t merit_above = -1;
  for (std::int64_t position = 1; rows->executeStep(); ++position) {
    const std::int64_t merit = rows->getColumn(9).getInt64();
    if (by_arrival || merit != merit_above) rank = position;
    merit_above = merit;
    visit(read_entry(rows, rank));
  }
}

std::vector<Entry> Store::top(std::int64_t contest, int count, Status status) {
  std::vector<Entry> entries;
  visit_rows(contest, status, count, [&](const Entry& one) { entries.push_back(one); });
  return entries;
}

std::vector<Entry> Store::kept_out(int count) {
  std::vector<Entry> entries;
  const Rows rows =
      database_.query("SELECT id FROM entries WHERE status = 2 ORDER BY id DESC LIMIT ?", count);
  while (rows->executeStep()) entries.push_back(entry(rows->getColumn(0).getInt64()));
  return entries;
}

void Store::for_each(std::int64_t contest, const std::function<void(const Entry&)>& visit) {
  visit_rows(contest, Status::listed, INT64_MAX, visit);
}

}  // namespace wingbeat::contest
