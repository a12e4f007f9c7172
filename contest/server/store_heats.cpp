#include "contest/server/limits.hpp"
#include "contest/server/secrets.hpp"
#include "contest/server/store.hpp"

namespace wingbeat::contest {

void Store::join(const std::string& secret, std::string_view language, Time now) {
  const std::string hash = hash_secret(secret);
  database_.write([&] {
    const Contest game = present();
    if (!game.heats || game.ends) throw Refusal(reasons::ended, "No game of heats is open.");
    if (auto refusal = refusal_of_player(game, hash)) throw std::move(*refusal);
    if (row_of(game.id, hash, Status::listed)) return;
    if (game.entries >= max_heat_players) throw Refusal(reasons::closed, "This game of heats is full.");
    database_.run(R"(
        INSERT INTO entries (contest, player, name, score, ticks, speed, replay, entered, merit, turn)
        VALUES (?, ?, ?, 0, 0, ?, '', ?, 0, ?))",
                  game.id, hash, put_player(hash, std::nullopt, language).name, game.speed, now,
                  game.entries);
    // Someone whose row was removed for its name has their points again.
    add_up_points(game.id);
  });
}

void Store::add_up_points(std::int64_t contest) {
  database_.run(R"(
      UPDATE entries SET score = total, merit = total << 24
      FROM (SELECT player AS scorer, sum(points) AS total FROM heat_results WHERE contest = ?1 GROUP BY player)
      WHERE contest = ?1 AND player = scorer AND score != total)",
                contest);
}

int Store::heats_flown(std::int64_t contest) {
  return static_cast<int>(
      database_.find("SELECT max(heat) FROM heat_results WHERE contest = ?", contest).value_or(0));
}

Roster Store::roster(std::int64_t contest) {
  Roster all;
  all.begun =
      static_cast<int>(database_.find("SELECT heats_begun FROM contests WHERE id = ?", contest).value_or(0));
  all.flown = heats_flown(contest);
  const Rows rows = database_.query(R"(
      SELECT hash, players.id, entries.id, name FROM entries JOIN players ON hash = player
      WHERE contest = ? AND status = 0)",
                                    contest);
  while (rows->executeStep()) {
    const std::int64_t player = rows->getColumn(1).getInt64();
    all.player_by_hash[rows->getColumn(0).getString()] = player;
    all.members[player] = {rows->getColumn(2).getInt64(), rows->getColumn(3).getString()};
  }
  return all;
}

void Store::begin_heat(std::int64_t contest, int heat) {
  database_.write([&] { database_.run("UPDATE contests SET heats_begun = ? WHERE id = ?", heat, contest); });
}

void Store::record_heat(std::int64_t contest, std::span<const HeatResult> results, Time now) {
  database_.write([&] {
    if (this->contest(contest).settled) return;
    for (const HeatResult& result : results) {
      database_.run("REPLACE INTO heat_results SELECT ?, hash, ?, ?, ?, ? FROM players WHERE id = ?", contest,
                    result.heat, result.place, result.points, result.replay, result.player);
    }
    add_up_points(contest);
    database_.run(R"(
        UPDATE contests SET ends = ?2, settled = 1
        WHERE id = ?1 AND heats <= (SELECT max(heat) FROM heat_results WHERE contest = ?1))",
                  contest, now);
  });
}

std::vector<HeatResult> Store::heats_of(std::int64_t entry) {
  const Rows rows = database_.query(R"(
      SELECT heat, place, points, heat_results.replay FROM entries JOIN heat_results USING (contest, player)
      WHERE id = ? ORDER BY heat)",
                                    entry);
  std::vector<HeatResult> results;
  while (rows->executeStep()) {
    results.push_back({.heat = rows->getColumn(0).getInt(),
                       .place = rows->getColumn(1).getInt(),
                       .points = rows->getColumn(2).getInt(),
                       .replay = rows->getColumn(3).getString()});
  }
  return results;
}

}  // namespace wingbeat::contest
