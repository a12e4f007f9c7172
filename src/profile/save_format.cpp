#include "profile/save_format.hpp"

#include <initializer_list>

#include "base/strings.hpp"
#include "replay/code.hpp"
#include "sim/parse.hpp"
#include "text/texts.hpp"

namespace wingbeat::profile {
namespace {

constexpr std::string_view magic = "wingbeat-save";
constexpr int format_version = 1;
constexpr int max_day = 9'999'999;
/// A longer run keeps its score but not its replay, which bounds the save.
constexpr std::size_t max_code_bytes = 150'000;
static_assert(std::size_t{2} * sim::mode_count * Records::speed_count * (max_code_bytes + 1000) <
              max_save_bytes);

void write_line(std::string& text, std::string_view key, std::initializer_list<std::int64_t> numbers,
                std::string_view last = {}) {
  text.append(key);
  for (const std::int64_t number : numbers) text.append(" ").append(decimal(number));
  if (!last.empty()) text.append(" ").append(last);
  text.append("\n");
}

void write_settings(std::string& text, const Settings& settings) {
  for (int index = 0; index < setting_count; ++index) {
    const auto setting = static_cast<Setting>(index);
    const int value = settings[setting];
    const char* key = range_of(setting).key;
    if (value == unset) continue;
    if (setting == Setting::mode)
      write_line(text, key, {}, sim::modes[value].name);
    else if (setting == Setting::language)
      write_line(text, key, {}, value == automatic_language ? "auto" : text::languages()[value - 1].tag);
    else
      write_line(text, key, {value});
  }
}

void write_board(std::string& text, const Board& board, sim::Mode mode, int speed) {
  const auto fits = [](const KeptRun& run) { return !run.code.empty() && run.code.size() <= max_code_bytes; };
  for (const Entry& entry : board.top) {
    if (entry.score > 0)
      write_line(text, "score", {entry.score, entry.ticks, entry.seed, speed}, sim::modes[mode].name);
  }
  if (fits(board.best)) write_line(text, "best", {}, board.best.code);
  if (fits(board.daily)) write_line(text, "daily", {board.daily.day}, board.daily.code);
}

/// The words of one line. It remembers the worst that it has met.
class Line {
 public:
  explicit Line(std::string_view text) : rest_(text) {}

  std::string_view word() {
    rest_ = trim(rest_);
    return take_until(rest_, " \t");
  }

  std::int64_t wide_number(std::int64_t low, std::int64_t high) {
    const auto value = parse_integer(word(), low, high);
    expect(value.has_value());
    return value.value_or(low);
  }

  int number(int low, int high, int step = 1) {
    const auto value = static_cast<int>(wide_number(low, high));
    expect(value % step == 0);
    return value;
  }

  /// A later version may add a mode without a new format.
  sim::Mode mode() {
    const std::string_view name = word();
    const auto mode = sim::parse_mode(name);
    expect(!name.empty());
    expect(mode.has_value(), SaveHealth::newer);
    return mode.value_or(0);
  }

  void expect(bool holds, SaveHealth otherwise = SaveHealth::damaged) {
    if (!holds && health_ == SaveHealth::sound) health_ = otherwise;
  }

  /// Whether every word has been read and made sense.
  bool complete() {
    expect(word().empty());
    return health_ == SaveHealth::sound;
  }

  SaveHealth health() const { return health_; }

 private:
  std::string_view rest_;
  SaveHealth health_ = SaveHealth::sound;
};

void read_setting(Line& line, Setting setting, Settings& settings) {
  const SettingRange range = range_of(setting);
  const int value = setting == Setting::mode       ? line.mode()
                    : setting == Setting::language ? text::find_language(line.word()).value_or(-1) + 1
                                                   : line.number(range.low, range.high, range.step);
  if (line.complete()) settings[setting] = value;
}

void read_run(Line& line, bool daily, Records& records) {
  const int day = daily ? line.number(0, max_day) : 0;
  const auto [fault, run] = replay::decode(line.word());
  line.expect(fault != replay::Fault::newer_version, SaveHealth::newer);
  line.expect(fault == replay::Fault::none && run.speed % speed_step == 0);
  if (!line.complete()) return;
  Board& board = records.board(run.mode, run.speed);
  (daily ? board.daily : board.best).keep_better({day, entry_of(run), replay::encode(run)});
  board.enter(entry_of(run));
}

void read_line(std::string_view key, Line& line, Save& save) {
  Records& records = save.records;
  if (key == "rounds") {
    Tally tally{};
    for (int& count : tally) count = line.number(0, max_count);
    if (line.complete()) records.tally = tally;
  } else if (key == "streak") {
    const int last_day = line.number(0, max_day);
    const int days = line.number(1, last_day + 1);
    if (line.complete()) records.streak = {last_day, days};
  } else if (key == "score") {
    const Entry entry{line.number(1, sim::max_ticks), line.number(1, sim::max_ticks),
                      line.wide_number(-sim::max_seed, sim::max_seed)};
    const int speed = line.number(replay::min_speed, replay::full_speed, speed_step);
    const sim::Mode mode = line.mode();
    if (line.complete()) records.board(mode, speed).enter(entry);
  } else if (key == "best" || key == "daily") {
    read_run(line, key == "daily", records);
  } else {
    int index = 0;
    while (index < setting_count && key != range_of(static_cast<Setting>(index)).key) ++index;
    line.expect(index < setting_count);
    if (index < setting_count) read_setting(line, static_cast<Setting>(index), save.settings);
  }
}

}  // namespace

std::string write_save(const Save& save) {
  const Records& records = save.records;
  const Tally& tally = records.tally;
  std::string text;
  write_line(text, magic, {format_version});
  write_settings(text, save.settings);
  write_line(text, "rounds", {tally[0], tally[1], tally[2], tally[3], tally[4]});
  if (records.streak.days > 0) write_line(text, "streak", {records.streak.last_day, records.streak.days});
  for (int index = 0; index < sim::mode_count; ++index) {
    const auto mode = static_cast<sim::Mode>(index);
    for (int speed = replay::full_speed; speed >= replay::min_speed; speed -= speed_step)
      write_board(text, records.board(mode, speed), mode, speed);
  }
  write_line(text, "end", {});
  return text;
}

SaveHealth read_save(std::string_view text, Save& save) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const bool too_long = text.size() > max_save_bytes;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  text = trim(text);
  if (text.empty() && !too_long) return SaveHealth::sound;

  Line header(take_until(text, "\r\n"));
  header.expect(header.word() == magic);
  header.expect(header.number(1, max_count) == format_version, SaveHealth::newer);
  if (header.health() == SaveHealth::newer) return SaveHealth::newer;
  if (too_long) return SaveHealth::damaged;

  bool damaged = !header.complete();
  bool ended = false;
  while (!text.empty()) {
    Line line(take_until(text, "\r\n"));
    const std::string_view key = line.word();
    if (key.empty()) continue;
    ended = key == "end";
    // A last line other than "end" was cut short, and half a number or name would mislead.
    if (!ended && !text.empty()) read_line(key, line, save);
    if (line.health() == SaveHealth::newer) return SaveHealth::newer;
    damaged = damaged || !line.complete();
  }
  return damaged || !ended ? SaveHealth::damaged : SaveHealth::sound;
}

}  // namespace wingbeat::profile
