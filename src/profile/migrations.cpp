// One function for each step from a version to the next. A released one never changes what it gives.
#include "profile/migrations.hpp"

#include <array>
#include <cstdint>
#include <map>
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

/// The id in the `device` line. A save without one gets a number from its scores and counts, so that every
/// copy of it counts its rounds under the same id.
std::string device_of(std::string_view lines) {
  std::uint64_t sum = 0;
  while (!lines.empty()) {
    const std::vector<std::string_view> words = words_of(take_until(lines, "\r\n"));
    if (words.size() == 2 && words[0] == "device" && parse_integer(words[1], 1, sim::max_seed))
      return std::string(words[1]);
    if (words.empty() || (words[0] != "score" && words[0] != "rounds")) continue;
    std::uint64_t hash = 0;
    for (const std::string_view word : words) {
      for (const char letter : word) hash = Random(hash, static_cast<unsigned char>(letter)).next();
      ++hash;
    }
    sum += hash;
  }
  return std::to_string(sum % sim::max_seed + 1);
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

constexpr std::array migrations{to_version_2, to_version_3, to_version_4};
static_assert(migrations.size() == save_version - 1);

}  // namespace

std::string migrate(int version, std::string_view lines) {
  std::string migrated(lines);
  for (; version < save_version; ++version) migrated = migrations[version - 1](migrated);
  return migrated;
}

}  // namespace wingbeat::profile
