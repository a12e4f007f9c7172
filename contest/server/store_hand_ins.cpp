#include "contest/server/secrets.hpp"
#include "contest/server/store.hpp"

namespace wingbeat::contest {

Player Store::hand_in(const std::string& secret, const std::string& code, std::string_view language) {
  const std::string hash = hash_secret(secret);
  Player maker;
  database_.write([&] {
    if (database_.find("SELECT 1 FROM entries WHERE player = ? AND status = ?", hash,
                       static_cast<int>(Status::kept_out))) {
      throw Refusal(reasons::kept_out, "The contest's owner has kept you out.");
    }
    maker = meet_one(hash, std::nullopt, language);
    // The same course again keeps its place, and stays removed if it was.
    if (!database_.find("SELECT 1 FROM hand_ins WHERE player = ? AND code = ?", hash, code))
      database_.run("INSERT OR REPLACE INTO hand_ins (player, code) VALUES (?, ?)", hash, code);
  });
  return maker;
}

std::vector<HandIn> Store::hand_ins(int count) {
  std::vector<HandIn> latest;
  const Rows rows = database_.query(
      "SELECT id, player, code FROM hand_ins WHERE NOT removed ORDER BY id DESC LIMIT ?", count);
  while (rows->executeStep()) {
    const Player maker = player_with(rows->getColumn(1).getString()).value_or(Player{});
    latest.push_back({rows->getColumn(0).getInt64(), maker.name, rows->getColumn(2).getString()});
  }
  return latest;
}

void Store::set_hand_in_removed(std::int64_t id, bool removed) {
  database_.write(
      [&] { database_.run("UPDATE hand_ins SET removed = ? WHERE id = ?", removed ? 1 : 0, id); });
}

}  // namespace wingbeat::contest
