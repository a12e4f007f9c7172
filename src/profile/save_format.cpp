#include "profile/save_format.hpp"

#include "base/strings.hpp"
#include "profile/migrations.hpp"
#include "profile/save_line.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "text/language.hpp"

namespace wingbeat::profile {
namespace {

constexpr std::string_view magic = "wingbeat-save";
/// A longer run keeps its score but not its replay, which bounds the save.
constexpr std::size_t max_code_bytes = 150'000;
constexpr std::size_t speed_count = (replay::full_speed - replay::min_speed) / speed_step + 1;
static_assert((2 * speed_count * sim::mode_count + 1) * (max_code_bytes + 1000) < max_save_bytes);

bool fits(std::string_view code) { return !code.empty() && code.size() <= max_code_bytes; }

/// A text without the byte-order mark and the blank space that an editor may have put around it.
std::string_view content_of(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return trim(text);
}

void write_settings(std::string& text, const Settings& settings) {
  for (const SettingRange& range : setting_ranges) {
    const int value = settings[range.setting];
    if (value == unset) continue;
    if (range.setting == Setting::mode)
      write_line(text, range.key, {}, sim::modes[value].name);
    else if (range.setting == Setting::language)
      write_line(text, range.key, {},
                 value == automatic_language ? "auto" : text::languages()[value - 1].tag());
    else
      write_line(text, range.key, {value});
  }
}

std::string with_number(std::string_view words, std::int64_t number) {
  return std::string(words).append(" ").append(std::to_string(number));
}

void write_table(std::string& text, const ScoreTable& table) {
  const std::string name = table_key_words(table.key);
  for (const auto& [score, ticks, seed, round] : table.top) {
    if (score > 0) write_line(text, "score", {score, ticks, seed}, with_number(name, round));
  }
  for (const auto& [day, entry] : table.courses)
    write_line(text, "course", {day, entry.score, entry.ticks, entry.seed}, name);
  if (fits(table.best.code)) write_line(text, "best", {}, with_number(table.best.code, table.best.tries));
  if (fits(table.daily.code))
    write_line(text, "daily", {table.daily.day}, with_number(table.daily.code, table.daily.tries));
}

void write_counts(std::string& text, DeviceId device, const RoundCounts& counts) {
  for (const auto& [key, at_least] : counts.at_least)
    write_medal_counts(text, exact_from_at_least(at_least), with_number(table_key_words(key), device));
  for (const auto& [course, tries] : counts.daily_tries)
    write_line(text, "tries", {tries, course.day}, with_number(sim::modes[course.mode].name, device));
  if (counts.scoreless > 0) write_line(text, "scoreless", {counts.scoreless, device});
}

void write_made_courses(std::string& text, const Save& save) {
  for (const auto& [key, stars] : save.records.journey)
    write_line(text, "stars", {stars.full_speed, stars.slowed}, key);
  for (const auto& [course, best] : save.records.made_bests)
    write_line(text, "made-best", {best.flown, best.finished ? 1 : 0, best.in_journey ? 1 : 0},
               replay::encode(best.run));
  for (const SavedCourse& saved : save.library.list()) {
    const bool received = saved.origin == CourseOrigin::received;
    write_line(text,
               received         ? "received"
               : saved.is_draft ? "draft"
                                : "made",
               {saved.changed}, replay::encode_course(saved.course));
  }
}

void read_setting(SaveLine& line, const SettingRange& range, Settings& settings) {
  const int value = range.setting == Setting::mode       ? line.mode()
                    : range.setting == Setting::language ? text::find_language(line.word()).value_or(-1) + 1
                                                         : line.number(range.low, range.high, range.step);
  if (line.complete()) settings[range.setting] = value;
}

replay::Run read_code(SaveLine& line) {
  const auto [fault, run] = replay::decode(line.word());
  line.expect(fault != replay::Fault::newer_version, SaveHealth::newer);
  line.expect(fault == replay::Fault::none && run.speed % speed_step == 0);
  return run;
}

/// Reads a line of the key `best`, `daily` or `last`.
void read_saved_run(std::string_view key, SaveLine& line, Save& save) {
  const int day = key == "daily" ? line.number(0, max_day) : 0;
  const replay::Run run = read_code(line);
  const int tries = line.number(0, max_count);
  line.expect(key == "last" || !run.course.made);
  if (!line.complete()) return;
  const SavedRun saved{day, entry_of(run), replay::encode(run), tries};
  if (key == "last") {
    save.last_run = saved;
    return;
  }
  ScoreTable& table = save.records.table_to_write(table_key(run));
  (key == "daily" ? table.daily : table.best).keep_better(saved);
  // Its `score` line may have been damaged.
  if (saved.entry.score > table.top[0].score) table.enter(saved.entry);
}

/// Up to version 3, a paused round stood apart from the records. It is counted under its window's id.
void read_unfinished(SaveLine& line, Records& records) {
  const DeviceId window = line.id();
  const Date began{line.number64(-1, max_minutes), line.number(1 - minutes_per_day, minutes_per_day - 1)};
  const bool fixed_course = line.flag();
  const Outcome outcome{read_code(line), began, fixed_course, std::string(line.word())};
  line.expect(outcome.journey_key == "-" || is_journey_key(outcome.journey_key));
  if (!line.complete()) return;
  records.count(window, RoundCounts::of(outcome));
  records.add(outcome, 0, Date{max_minutes});
}

void read_counts(std::string_view key, SaveLine& line, Records& records) {
  RoundCounts counts;
  if (key == "rounds") {
    const MedalCounts medals = line.medal_counts();
    line.expect(medals != MedalCounts{});
    counts.at_least[line.table_key()] = at_least_from_exact(medals);
  } else if (key == "tries") {
    const int tries = line.number(1, max_count);
    counts.daily_tries[{line.number(0, max_day), line.mode()}] = tries;
  } else {
    counts.scoreless = line.number(1, max_count);
  }
  const DeviceId device = line.id();
  if (line.complete()) records.counts[device].merge(counts);
}

void read_stars(SaveLine& line, Records& records) {
  const Stars stars{line.number(0, max_stars), line.number(0, max_stars)};
  const std::string_view key = line.word();
  line.expect(is_journey_key(key));
  if (line.complete()) records.enter_stars(key, stars);
}

void read_made_best(SaveLine& line, Records& records) {
  const std::int64_t flown = line.number64(0, max_minutes);
  const bool finished = line.flag();
  const bool in_journey = line.flag();
  const replay::Run run = read_code(line);
  line.expect(run.course.made != nullptr);
  if (line.complete()) records.enter_made_best({run, finished, in_journey, flown});
}

void read_saved_course(std::string_view key, SaveLine& line, Library& library) {
  const std::int64_t changed = line.number64(0, max_minutes);
  const auto [fault, course] = replay::decode_course(line.word());
  line.expect(fault != replay::Fault::newer_version, SaveHealth::newer);
  line.expect(fault == replay::Fault::none);
  const CourseOrigin origin = key == "received" ? CourseOrigin::received : CourseOrigin::made_here;
  if (line.complete()) library.add({changed, origin, key == "draft", course});
}

void read_score(SaveLine& line, Records& records) {
  Entry entry = line.entry();
  line.expect(entry.score > 0);
  const ScoreTableKey key = line.table_key();
  entry.round = line.number(0, max_count);
  if (line.complete()) records.table_to_write(key).enter(entry);
}

/// Returns false if `key` begins no line of records.
bool read_record(std::string_view key, SaveLine& line, Records& records) {
  if (key == "rounds" || key == "tries" || key == "scoreless") {
    read_counts(key, line, records);
  } else if (key == "includes") {
    const DeviceId copy = line.id();
    if (line.complete()) records.included.insert(copy);
  } else if (key == "streak") {
    const int last_day = line.number(0, max_day);
    const int days = line.number(1, last_day + 1);
    if (line.complete()) records.streaks.add({last_day, days});
  } else if (key == "score") {
    read_score(line, records);
  } else if (key == "course") {
    const CourseBest course{line.number(0, max_day), line.entry()};
    const ScoreTableKey table = line.table_key();
    if (line.complete()) records.table_to_write(table).enter_course(course);
  } else if (key == "sent") {
    const replay::Run run = read_code(line);
    if (line.complete() && fits(replay::encode(run))) records.sent.emplace(replay::encode(run), run);
  } else if (key == "unfinished") {
    read_unfinished(line, records);
  } else if (key == "made-best") {
    read_made_best(line, records);
  } else if (key == "stars") {
    read_stars(line, records);
  } else {
    return false;
  }
  return true;
}

void read_line(std::string_view key, SaveLine& line, Save& save) {
  if (read_record(key, line, save.records)) return;
  if (key == "made" || key == "received" || key == "draft") {
    read_saved_course(key, line, save.library);
  } else if (key == "device") {
    const DeviceId device = line.id();
    if (line.complete()) save.device = device;
  } else if (key == "best" || key == "daily" || key == "last") {
    read_saved_run(key, line, save);
  } else {
    for (const SettingRange& range : setting_ranges) {
      if (key == range.key) return read_setting(line, range, save.settings);
    }
    line.expect(false);
  }
}

}  // namespace

std::vector<std::string> find_saves(std::string_view text) {
  const std::string narrow = replay::normalise_text(text);
  std::vector<std::string> saves;
  bool inside = false;
  for (std::string_view lines = narrow; !lines.empty();) {
    const std::string_view line = content_of(take_until(lines, "\n"));
    if (SaveLine(line).word() == magic) {
      saves.emplace_back();
      inside = true;
    }
    if (inside) saves.back().append(line).push_back('\n');
    if (line == "end") inside = false;
  }
  return saves;
}

std::string write_save(const Save& save) {
  std::string text;
  write_line(text, magic, {save_version});
  if (save.device != no_device) write_line(text, "device", {save.device});
  write_settings(text, save.settings);
  for (const Streak streak : save.records.streaks.all())
    write_line(text, "streak", {streak.last_day, streak.days});
  for (const ScoreTable& table : save.records.tables()) write_table(text, table);
  for (const auto& [device, counts] : save.records.counts) write_counts(text, device, counts);
  for (const DeviceId copy : save.records.included) write_line(text, "includes", {copy});
  write_made_courses(text, save);
  for (const auto& [code, run] : save.records.sent) {
    if (fits(code)) write_line(text, "sent", {}, code);
  }
  if (fits(save.last_run.code))
    write_line(text, "last", {}, with_number(save.last_run.code, save.last_run.tries));
  write_line(text, "end", {});
  return text;
}

SaveHealth read_save(std::string_view text, Save& save) {
  const bool too_long = text.size() > max_save_bytes;
  text = content_of(text);
  if (text.empty() && !too_long) return SaveHealth::ok;

  SaveLine header(take_until(text, "\r\n"));
  header.expect(header.word() == magic);
  // Where the version is unreadable this gives 1, whose migrations leave later lines as they are.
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
