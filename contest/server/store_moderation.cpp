#include <set>

#include "contest/server/names.hpp"
#include "contest/server/store.hpp"

namespace wingbeat::contest {

std::vector<Entry> Store::set_status(std::span<const std::int64_t> ids, Status status) {
  std::vector<Entry> before;
  database_.write([&] {
    std::set<std::int64_t> seen;
    for (const std::int64_t id : ids) {
      if (seen.insert(id).second) before.push_back(entry(id));
    }
    for (const Entry& one : before) {
      if (one.status == status) continue;
      status == Status::listed ? put_back(one.id) : take_off(one.id, status);
    }
  });
  return before;
}

std::string Store::player_of(std::int64_t id) {
  return database_.find_text("SELECT player FROM entries WHERE id = ?", id).value_or("");
}

void Store::take_off(std::int64_t id, Status status) {
  database_.run("UPDATE entries SET status = ? WHERE id = ?", static_cast<int>(status), id);
  database_.run("INSERT OR IGNORE INTO refused_names SELECT contest, ?, id FROM entries WHERE id = ?",
                name_key(entry(id).name), id);
  show_name(player_of(id));
}

/// If the player has entered again since, the two rows become this one, with the better run.
void Store::put_back(std::int64_t id) {
  const auto newer = database_.find(R"(
      SELECT other.id FROM entries AS own JOIN entries AS other INDEXED BY rows_of_player USING (contest, player)
      WHERE own.id = ? AND other.status = 0)",
                                    id);
  if (newer) {
    database_.run(R"(
        UPDATE entries SET (merit, score, ticks, flaps, speed, replay, entered, turn) =
            (SELECT merit, score, ticks, flaps, speed, replay, entered, turn FROM entries WHERE id = ?2)
        WHERE id = ?1 AND merit < (SELECT merit FROM entries WHERE id = ?2))",
                  id, newer);
    database_.run(R"(
        UPDATE claims SET entry = ?1
        WHERE contest = (SELECT contest FROM entries WHERE id = ?1) AND entry = ?2)",
                  id, newer);
    database_.run("DELETE FROM entries WHERE id = ?", newer);
  }
  database_.run("UPDATE entries SET status = 0 WHERE id = ?", id);
  database_.run("DELETE FROM refused_names WHERE entry = ?", id);
  show_name(player_of(id));
}

std::optional<std::string> Store::rename(std::int64_t id, const std::optional<std::string>& name) {
  std::optional<std::string> before;
  database_.write([&] {
    const std::string hash = player_of(entry(id).id);
    before = database_.find_text("SELECT given FROM players WHERE hash = ?", hash);
    database_.run("UPDATE players SET given = ? WHERE hash = ?", name, hash);
    database_.run("UPDATE entries SET name = ? WHERE id = ?", player_with(hash).name, id);
    show_name(hash);
  });
  return before;
}

}  // namespace wingbeat::contest
