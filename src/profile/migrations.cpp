// One function for each step from a version to the next. Each rewrites the lines of a save.
#include "profile/migrations.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "profile/save_line.hpp"
#include "sim/medals.hpp"

namespace wingbeat::profile {
namespace {

/// Version 1 counted medals for all modes and speeds together. Each goes to the table whose top scores show
/// it; any more must have dropped off a full list, and go to the one with the best last place.
std::map<ScoreTableKey, MedalCounts> share_out_medals(MedalCounts left, Records& records) {
  std::map<ScoreTableKey, MedalCounts> shares;
  ScoreTableKey fullest{1, 0, replay::full_speed};
  records.table_to_write(fullest);
  for (const ScoreTable& table : records.tables()) {
    for (const Entry& entry : table.top) {
      const int medal = sim::medal_for(entry.score);
      if (entry.score == 0 || left[medal] == 0) continue;
      --left[medal];
      ++shares[table.key][medal];
    }
    if (table.top.back().score > records.table(fullest).top.back().score) fullest = table.key;
  }
  for (int medal = 0; medal <= sim::medal_count; ++medal) shares[fullest][medal] += left[medal];
  return shares;
}

/// Scores name their rules, and rounds are counted for each table.
std::string to_version_2(std::string_view lines) {
  std::string migrated;
  Records records;
  MedalCounts medal_counts{};
  while (!lines.empty()) {
    const std::string_view text = take_until(lines, "\r\n");
    SaveLine line(text);
    const std::string_view key = line.word();
    std::string_view added;
    if (key == "rounds") {
      const MedalCounts counts = line.medal_counts();
      if (line.complete()) {
        medal_counts = counts;
        continue;
      }
    } else if (key == "score") {
      const Entry entry = line.entry();
      const int speed = line.speed();
      const sim::Mode mode = line.mode();
      if (line.complete()) {
        records.table_to_write({1, mode, speed}).enter(entry);
        added = "1";
      }
    }
    write_line(migrated, text, {}, added);
  }
  for (const auto& [key, share] : share_out_medals(medal_counts, records))
    write_medal_counts(migrated, share, table_key_words(key));
  return migrated;
}

/// Counts name their device, and unfinished rounds their place in the journey.
std::string to_version_3(std::string_view lines) {
  std::string migrated;
  while (!lines.empty()) {
    const std::string_view text = take_until(lines, "\r\n");
    SaveLine line(text);
    const std::string_view key = line.word();
    int values = 0;
    while (!line.word().empty()) ++values;
    write_line(migrated, text, {},
               key == "rounds" && values == 8       ? "0"
               : key == "unfinished" && values == 5 ? "-"
                                                    : "");
  }
  return migrated;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  SaveLine line(text);
  for (std::string_view word = line.word(); !word.empty(); word = line.word()) words.push_back(word);
  return words;
}

std::uint64_t hash_of(std::span<const std::string_view> words) {
  std::uint64_t hash = 0;
  for (const std::string_view word : words) {
    for (const char letter : word) hash = Random(hash, static_cast<unsigned char>(letter)).next();
    ++hash;
  }
  return hash;
}

std::string id_from(std::uint64_t hash) { return std::to_string(hash % sim::max_seed + 1); }

/// The id in the `device` line. A save without one is named after its best round, which its later states
/// still show, or after its counts if it has never scored.
std::string device_of(std::string_view lines) {
  std::uint64_t of_counts = 0;
  std::pair<Entry, std::uint64_t> best;
  while (!lines.empty()) {
    const std::string_view text = take_until(lines, "\r\n");
    const std::vector<std::string_view> words = words_of(text);
    if (words.size() == 2 && words[0] == "device" && parse_integer(words[1], 1, sim::max_seed))
      return std::string(words[1]);
    SaveLine line(text);
    const std::string_view key = line.word();
    if (key == "rounds") of_counts += hash_of(words);
    if (key == "score" && words.size() >= 7)
      best = std::max(best, {line.entry(), hash_of(std::span(words).first(7))});
  }
  return id_from(best.first.score > 0 ? best.second : of_counts);
}

/// Courses lose their ids and revisions, and counts name their device in full. Scores name their round and
/// runs their try, which is 0 for unknown.
std::string to_version_4(std::string_view lines) {
  const std::string device = device_of(lines);
  std::string migrated;
  while (!lines.empty()) {
    std::vector<std::string_view> words = words_of(take_until(lines, "\r\n"));
    const auto is = [&](std::string_view key, std::size_t values) {
      return words.size() == values + 1 && words[0] == key;
    };
    if (is("gone", 4)) continue;
    if (is("made", 4) || is("received", 4)) words.erase(words.begin() + 1, words.begin() + 3);
    if (is("score", 6) || is("best", 1) || is("daily", 2) || is("last", 1)) words.emplace_back("0");
    if ((is("rounds", 9) || is("tries", 4) || is("scoreless", 2)) && words.back() == "0")
      words.back() = device;
    for (const std::string_view word : words) migrated.append(word).append(" ");
    migrated.append("\n");
  }
  return migrated;
}

/// Each top score from before version 4 may once have been the best, and so have named a copy of this save
/// (see `device_of`). Such a copy's rounds are among those that are counted here.
std::string to_version_5(std::string_view lines) {
  const std::string device = device_of(lines);
  std::string migrated(lines);
  while (!lines.empty()) {
    const std::vector<std::string_view> words = words_of(take_until(lines, "\r\n"));
    if (words.size() != 8 || words[0] != "score" || words[7] != "0") continue;
    const std::string copy = id_from(hash_of(std::span(words).first(7)));
    // A save whose first line is damaged comes here too, and may already count rounds under that id.
    if (copy != device && migrated.find(copy) == std::string::npos)
      write_line(migrated, "includes", {}, copy);
  }
  return migrated;
}

constexpr std::array migrations{to_version_2, to_version_3, to_version_4, to_version_5};
static_assert(migrations.size() == save_version - 1);

}  // namespace

std::string migrate(int version, std::string_view lines) {
  std::string migrated(lines);
  for (; version < save_version; ++version) migrated = migrations[version - 1](migrated);
  return migrated;
}

}  // namespace wingbeat::profile
