#include "profile/save_format.hpp"

#include "base/strings.hpp"
#include "profile/migrations.hpp"
#include "profile/save_line.hpp"
#include "replay/code.hpp"
#include "text/texts.hpp"

namespace wingbeat::profile {
namespace {

constexpr std::string_view magic = "wingbeat-save";
constexpr int max_day = 9'999'999;
/// A longer run keeps its score but not its replay, which bounds the save.
constexpr std::size_t max_code_bytes = 150'000;
constexpr std::size_t speed_count = (replay::full_speed - replay::min_speed) / speed_step + 1;
static_assert((2 * speed_count * sim::mode_count + max_unfinished + 2) * (max_code_bytes + 1000) <
              max_save_bytes);

bool fits(std::string_view code) { return !code.empty() && code.size() <= max_code_bytes; }

void write_settings(std::string& text, const Settings& settings) {
  for (const SettingRange& range : setting_ranges) {
    const int value = settings[range.setting];
    if (value == unset) continue;
    if (range.setting == Setting::mode)
      write_line(text, range.key, {}, sim::modes[value].name);
    else if (range.setting == Setting::language)
      write_line(text, range.key, {},
                 value == automatic_language ? "auto" : text::languages()[value - 1].tag);
    else
      write_line(text, range.key, {value});
  }
}

void write_table(std::string& text, const ScoreTable& table) {
  const std::string name = table_key_words(table.key);
  write_medal_counts(text, table.medal_counts, table.key);
  for (const Entry& entry : table.top) {
    if (entry.score > 0) write_line(text, "score", {entry.score, entry.ticks, entry.seed}, name);
  }
  for (const auto& [day, entry] : table.courses)
    write_line(text, "course", {day, entry.score, entry.ticks, entry.seed}, name);
  if (fits(table.best.code)) write_line(text, "best", {}, table.best.code);
  if (fits(table.daily.code)) write_line(text, "daily", {table.daily.day}, table.daily.code);
}

void write_unfinished(std::string& text, const Unfinished& round) {
  auto [run, began, fixed_course] = round.outcome;
  // The result alone still counts the round and its score.
  if (!fits(replay::encode(run))) run.flaps.resize(1);
  write_line(text, "unfinished", {round.window_id, began.minutes, began.zone_minutes, fixed_course ? 1 : 0},
             replay::encode(run));
}

void read_setting(SaveLine& line, const SettingRange& range, Settings& settings) {
  const int value = range.setting == Setting::mode       ? line.mode()
                    : range.setting == Setting::language ? text::find_language(line.word()).value_or(-1) + 1
                                                         : line.number(range.low, range.high, range.step);
  if (line.complete()) settings[range.setting] = value;
}

/// The rest of the line names a table. Null unless the whole line made sense.
ScoreTable* read_table(SaveLine& line, Records& records) {
  const int speed = line.speed();
  const sim::Mode mode = line.mode();
  const sim::Ruleset* ruleset = sim::find_ruleset(line.number(1, max_count));
  line.expect(ruleset != nullptr && mode < ruleset->modes.size(), SaveHealth::newer);
  return line.complete() && ruleset ? &records.table_to_write({ruleset->version, mode, speed}) : nullptr;
}

/// The rest of the line is a code. Nothing unless the whole line made sense.
std::optional<replay::Run> read_run(SaveLine& line) {
  const auto [fault, run] = replay::decode(line.word());
  line.expect(fault != replay::Fault::newer_version, SaveHealth::newer);
  line.expect(fault == replay::Fault::none && run.speed % speed_step == 0);
  return line.complete() ? std::optional(run) : std::nullopt;
}

void read_saved_run(SaveLine& line, bool daily, Records& records) {
  const int day = daily ? line.number(0, max_day) : 0;
  const std::optional<replay::Run> run = read_run(line);
  if (!run) return;
  ScoreTable& table = records.table_to_write(table_key(*run));
  (daily ? table.daily : table.best).keep_better({day, entry_of(*run), replay::encode(*run)});
  table.enter(entry_of(*run));
}

void read_unfinished(SaveLine& line, Save& save) {
  const std::int64_t window_id = line.wide_number(0, sim::max_seed);
  const Date began{line.wide_number(0, std::int64_t{max_day - 1} * minutes_per_day),
                   line.number(1 - minutes_per_day, minutes_per_day - 1)};
  const bool fixed_course = line.number(0, 1) == 1;
  if (const auto run = read_run(line)) save.unfinished.push_back({window_id, {*run, began, fixed_course}});
}

void read_line(std::string_view key, SaveLine& line, Save& save) {
  Records& records = save.records;
  if (key == "rounds") {
    const MedalCounts medal_counts = line.medal_counts();
    line.expect(medal_counts != MedalCounts{});
    if (ScoreTable* table = read_table(line, records)) table->medal_counts = medal_counts;
  } else if (key == "streak") {
    const int last_day = line.number(0, max_day);
    const int days = line.number(1, last_day + 1);
    if (line.complete()) records.streaks.add({last_day, days});
  } else if (key == "score") {
    const Entry entry = line.entry();
    line.expect(entry.score > 0);
    if (ScoreTable* table = read_table(line, records)) table->enter(entry);
  } else if (key == "course") {
    const CourseBest course{line.number(0, max_day), line.entry()};
    if (ScoreTable* table = read_table(line, records)) table->enter_course(course);
  } else if (key == "best" || key == "daily") {
    read_saved_run(line, key == "daily", records);
  } else if (key == "last") {
    if (const auto run = read_run(line)) save.last_run = replay::encode(*run);
  } else if (key == "unfinished") {
    read_unfinished(line, save);
  } else {
    for (const SettingRange& range : setting_ranges) {
      if (key == range.key) return read_setting(line, range, save.settings);
    }
    line.expect(false);
  }
}

}  // namespace

std::string write_save(const Save& save) {
  std::string text;
  write_line(text, magic, {save_version});
  write_settings(text, save.settings);
  for (const Streak streak : save.records.streaks.all())
    write_line(text, "streak", {streak.last_day, streak.days});
  for (const ScoreTable& table : save.records.tables()) write_table(text, table);
  if (fits(save.last_run)) write_line(text, "last", {}, save.last_run);
  for (const Unfinished& round : save.unfinished) write_unfinished(text, round);
  write_line(text, "end", {});
  return text;
}

SaveHealth read_save(std::string_view text, Save& save) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const bool too_long = text.size() > max_save_bytes;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  text = trim(text);
  if (text.empty() && !too_long) return SaveHealth::ok;

  SaveLine header(take_until(text, "\r\n"));
  header.expect(header.word() == magic);
  // Where the version is unreadable this gives 1, whose migration leaves later lines as they are.
  const int version = header.number(1, max_count);
  header.expect(version <= save_version, SaveHealth::newer);
  if (header.health() == SaveHealth::newer) return SaveHealth::newer;
  if (too_long) return SaveHealth::damaged;

  // A last line other than "end" was cut short, and half a number or name would mislead.
  const std::size_t last_line = text.find_last_of("\r\n") + 1;
  bool damaged = !header.complete() || trim(text.substr(last_line)) != "end";
  const std::string migrated = migrate(version, text.substr(0, last_line));
  for (std::string_view lines = migrated; !lines.empty();) {
    SaveLine line(take_until(lines, "\r\n"));
    const std::string_view key = line.word();
    if (key.empty()) continue;
    if (key != "end") read_line(key, line, save);
    if (line.health() == SaveHealth::newer) return SaveHealth::newer;
    damaged = damaged || !line.complete();
  }
  return damaged ? SaveHealth::damaged : SaveHealth::ok;
}

}  // namespace wingbeat::profile
