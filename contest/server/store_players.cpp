#include "contest/server/limits.hpp"
#include "contest/server/names.hpp"
#include "contest/server/nicknames.hpp"
#include "contest/server/secrets.hpp"
#include "contest/server/store.hpp"

namespace wingbeat::contest {

std::optional<Player> Store::player(const std::string& secret) {
  const Player found = player_with(hash_secret(secret));
  return found.id == 0 ? std::nullopt : std::optional(found);
}

/// An unknown player has the id 0.
Player Store::player_with(const std::string& hash) {
  const Rows row =
      database_.query("SELECT id, nickname, typed, given, wish, declined FROM players WHERE hash = ?", hash);
  if (!row->executeStep()) return {};
  const std::optional<std::string> typed = text_or_null(row->getColumn(2));
  const std::optional<std::string> given = text_or_null(row->getColumn(3));
  const std::optional<std::string> wish = text_or_null(row->getColumn(4));
  const bool is_removed = typed && has_lost_name(hash, *typed);
  const bool is_declined = row->getColumn(5).getInt() != 0;
  const std::optional<std::string> chosen = given ? given : is_removed ? std::nullopt : typed;
  return Player{.id = row->getColumn(0).getInt64(),
                .name = chosen.value_or(row->getColumn(1).getString()),
                .dealt = !chosen,
                .renamed = given.has_value(),
                .turned_down = !given && (wish ? is_declined : is_removed),
                .wish = is_declined || given ? std::nullopt : wish};
}

bool Store::has_lost_name(const std::string& hash, const std::string& name) {
  return database_
      .find("SELECT 1 FROM refused_names JOIN entries ON id = entry WHERE key = ? AND player = ?",
            name_key(name), hash)
      .has_value();
}

Player Store::register_player(const std::string& secret, const std::optional<std::string>& name,
                              std::string_view language) {
  const std::string hash = hash_secret(secret);
  Player player;
  database_.write([&] {
    if (auto refusal = refusal_of_name(hash, name)) throw std::move(*refusal);
    player = put_player(hash, name, language);
  });
  return player;
}

/// A player whom the owner has named may type what they like, since nobody will see it.
std::optional<Refusal> Store::refusal_of_name(const std::string& hash,
                                              const std::optional<std::string>& name) {
  if (!name || !has_lost_name(hash, *name) ||
      database_.find("SELECT 1 FROM players WHERE hash = ? AND given NOTNULL", hash)) {
    return std::nullopt;
  }
  return Refusal(reasons::removed_name, "The contest's owner has removed this name. Choose another.");
}

Player Store::put_player(const std::string& hash, const std::optional<std::string>& name,
                         std::string_view language) {
  if (!database_.find("SELECT 1 FROM players WHERE hash = ?", hash)) {
    const std::int64_t id = database_.find("SELECT max(id) FROM players").value_or(0) + 1;
    database_.run("INSERT INTO players (id, hash, nickname) VALUES (?, ?, ?)", id, hash,
                  nickname(id, language));
  }
  if (name) {
    // A name that was removed from someone else may be this player's true one, or the same joke again.
    const bool must_wait =
        (approves_names() || database_.find("SELECT 1 FROM refused_names WHERE key = ?", name_key(*name))) &&
        !database_.find("SELECT 1 FROM players WHERE hash = ? AND typed = ?", hash, name);
    database_.run(must_wait ? "UPDATE players SET wish = ?2, declined = 0 "
                              "WHERE hash = ?1 AND given ISNULL AND wish IS NOT ?2"
                            : "UPDATE players SET typed = ?2, wish = NULL, declined = 0 "
                              "WHERE hash = ?1 AND given ISNULL AND (typed IS NOT ?2 OR wish NOTNULL)",
                  hash, name);
  }
  // Only the owner changes final results. After a Reopen, the row catches up here.
  if (!database_.find("SELECT 1 FROM plan JOIN contests ON contests.id = contest WHERE settled"))
    show_name(hash);
  return player_with(hash);
}

/// Puts the player's name on their row in the present contest. Earlier lists stay as they ended.
void Store::show_name(const std::string& hash) {
  database_.run(R"(
      UPDATE entries INDEXED BY rows_of_player SET name = ?2
      WHERE player = ?1 AND status = 0 AND contest = (SELECT contest FROM plan) AND name != ?2)",
                hash, player_with(hash).name);
}

bool Store::approves_names() { return database_.find("SELECT approves_names FROM plan") == 1; }

void Store::set_approves_names(bool approves) {
  database_.write([&] { database_.run("UPDATE plan SET approves_names = ?", approves ? 1 : 0); });
}

std::vector<Player> Store::wishes() {
  std::vector<Player> waiting;
  const Rows rows = database_.query(
      "SELECT hash FROM players WHERE wish NOTNULL AND NOT declined AND given ISNULL ORDER BY id LIMIT ?",
      max_owner_rows);
  while (rows->executeStep()) waiting.push_back(player_with(rows->getColumn(0).getString()));
  return waiting;
}

void Store::answer_wish(std::int64_t player, const std::string& wish, bool granted) {
  database_.write([&] {
    const auto hash = database_.find_text("SELECT hash FROM players WHERE id = ? AND wish = ?", player, wish);
    if (!hash) throw Refusal(reasons::changed, "The player has typed another name since.");
    database_.run(granted ? "UPDATE players SET typed = wish, wish = NULL, declined = 0 WHERE id = ?"
                          : "UPDATE players SET declined = 1 WHERE id = ?",
                  player);
    show_name(*hash);
  });
}

Player Store::hand_in(const std::string& secret, const std::string& code, std::string_view language) {
  const std::string hash = hash_secret(secret);
  database_.write([&] {
    if (auto refusal = refusal_of_player(Contest(), hash)) throw std::move(*refusal);
    put_player(hash, std::nullopt, language);
    // The same course again keeps its place, and stays removed if it was.
    if (!database_.find("SELECT 1 FROM hand_ins WHERE player = ? AND code = ?", hash, code))
      database_.run("REPLACE INTO hand_ins (player, code) VALUES (?, ?)", hash, code);
  });
  return player_with(hash);
}

std::vector<HandIn> Store::hand_ins(int count) {
  std::vector<HandIn> latest;
  const Rows rows = database_.query(
      "SELECT id, player, code FROM hand_ins WHERE NOT removed ORDER BY id DESC LIMIT ?", count);
  while (rows->executeStep()) {
    const Player maker = player_with(rows->getColumn(1).getString());
    latest.push_back({rows->getColumn(0).getInt64(), maker.name, rows->getColumn(2).getString()});
  }
  return latest;
}

void Store::set_hand_in_removed(std::int64_t id, bool removed) {
  database_.write(
      [&] { database_.run("UPDATE hand_ins SET removed = ? WHERE id = ?", removed ? 1 : 0, id); });
}

}  // namespace wingbeat::contest
