#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "profile/save_format.hpp"

namespace wingbeat::profile {

/// Reads the words of one line of a save. It remembers the first fault that it meets.
class SaveLine {
 public:
  explicit SaveLine(std::string_view text) : rest_(text) {}

  std::string_view word();
  std::int64_t number64(std::int64_t low, std::int64_t high);
  int number(int low, int high, int step = 1);
  int speed();
  /// Reads a mode's name. A later version may add a mode without a new format.
  sim::Mode mode();
  /// Reads "SPEED MODE RULES".
  ScoreTableKey table_key();
  /// Reads the id of a device.
  std::int64_t id() { return number64(0, sim::max_seed); }
  bool flag() { return number(0, 1) == 1; }
  Entry entry();
  MedalCounts medal_counts();

  void expect(bool holds, SaveHealth otherwise = SaveHealth::damaged);
  /// Whether every word has been read and made sense.
  bool complete();
  SaveHealth health() const { return health_; }

 private:
  std::string_view rest_;
  SaveHealth health_ = SaveHealth::ok;
};

/// Appends a line of a key, numbers, and what else there is.
void write_line(std::string& text, std::string_view key, std::initializer_list<std::int64_t> numbers,
                std::string_view rest = {});
/// "SPEED MODE RULES", with which a line names its table.
std::string table_key_words(ScoreTableKey key);
/// Appends a `rounds` line, unless all counts are 0.
void write_medal_counts(std::string& text, const MedalCounts& medal_counts, std::string_view rest);

}  // namespace wingbeat::profile
