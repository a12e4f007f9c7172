// One function for each step from a version to the next. A released one never changes what it gives.
#include "profile/migrations.hpp"

#include <array>

#include "base/strings.hpp"
#include "profile/save_line.hpp"

namespace wingbeat::profile {
namespace {

/// Version 1 counted medals for all modes and speeds together. Each goes to the board whose top scores show
/// it; any more must have dropped off a full list, and go to the one with the best last place.
void share_out_medals(Tally left, Records& records) {
  BoardKey fullest{1, 0, replay::full_speed};
  records.board_to_write(fullest);
  for (const Board& listed : records.boards()) {
    Board& board = records.board_to_write(listed.key);
    for (const Entry& entry : board.top) {
      const int medal = medal_for(entry.score);
      if (entry.score == 0 || left[medal] == 0) continue;
      --left[medal];
      ++board.tally[medal];
    }
    if (board.top.back().score > records.board(fullest).top.back().score) fullest = board.key;
  }
  for (int medal = 0; medal <= medal_count; ++medal)
    records.board_to_write(fullest).tally[medal] += left[medal];
}

/// Scores name their rules, and rounds are counted for each board.
std::string to_version_2(std::string_view lines) {
  std::string migrated;
  Records records;
  Tally tally{};
  while (!lines.empty()) {
    const std::string_view text = take_until(lines, "\r\n");
    SaveLine line(text);
    const std::string_view key = line.word();
    std::string_view added;
    if (key == "rounds") {
      const Tally counts = line.tally();
      if (line.complete()) {
        tally = counts;
        continue;
      }
    } else if (key == "score") {
      const Entry entry = line.entry();
      const int speed = line.speed();
      const sim::Mode mode = line.mode();
      if (line.complete()) {
        records.board_to_write({1, mode, speed}).enter(entry);
        added = "1";
      }
    }
    write_line(migrated, text, {}, added);
  }
  share_out_medals(tally, records);
  for (const Board& board : records.boards()) write_tally(migrated, board.tally, board.key);
  return migrated;
}

constexpr std::array migrations{to_version_2};
static_assert(migrations.size() == save_version - 1);

}  // namespace

std::string migrate(int version, std::string_view lines) {
  std::string migrated(lines);
  for (; version < save_version; ++version) migrated = migrations[version - 1](migrated);
  return migrated;
}

}  // namespace wingbeat::profile
