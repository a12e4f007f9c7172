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
constexpr std::string_view no_journey_key = "-";
/// A longer run keeps its score but not its replay, which bounds the save.
constexpr std::size_t max_code_bytes = 150'000;
constexpr std::size_t speed_count = (replay::full_speed - replay::min_speed) / speed_step + 1;
static_assert((2 * speed_count * sim::mode_count + max_unfinished + 2) * (max_code_bytes + 1000) <
              max_save_bytes);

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

void write_table(std::string& text, const ScoreTable& table) {
  const std::string name = table_key_words(table.key);
  for (const Entry& entry : table.top) {
    if (entry.score > 0) write_line(text, "score", {entry.score, entry.ticks, entry.seed}, name);
  }
  for (const auto& [day, entry] : table.courses)
    write_line(text, "course", {day, entry.score, entry.ticks, entry.seed}, name);
  if (fits(table.best.code)) write_line(text, "best", {}, table.best.code);
  if (fits(table.daily.code)) write_line(text, "daily", {table.daily.day}, table.daily.code);
}

void write_counts(std::string& text, DeviceId device, const RoundCounts& counts) {
  const std::string device_word = std::string(" ").append(std::to_string(device));
  for (const auto& [key, medals] : counts.medals)
    write_medal_counts(text, medals, table_key_words(key) + device_word);
  for (const auto& [course, tries] : counts.daily_tries)
    write_line(text, "tries", {tries, course.day}, std::string(sim::modes[course.mode].name) + device_word);
  if (counts.scoreless > 0) write_line(text, "scoreless", {counts.scoreless, device});
}

void write_made_courses(std::string& text, const Save& save) {
  for (const auto& [key, stars] : save.records.journey)
    write_line(text, "stars", {stars.full_speed, stars.slowed}, key);
  for (const auto& [course, best] : save.records.made_bests)
    write_line(text, "made-best", {best.flown, best.finished ? 1 : 0, best.in_journey ? 1 : 0},
               best.run.code);
  for (const auto& [id, saved] : save.library.entries()) {
    if (saved.is_tombstone())
      write_line(text, "gone", {id, saved.revision, saved.changed, saved.next_id});
    else
      write_line(text, saved.origin == CourseOrigin::received ? "received" : "made",
                 {id, saved.revision, saved.changed}, saved.code);
  }
}

void write_unfinished(std::string& text, const Unfinished& round) {
  auto [run, began, fixed_course, journey_key] = round.outcome;
  // The result alone still counts the round and its score.
  if (!fits(replay::encode(run))) run.flaps.resize(1);
  write_line(text, "unfinished",
             {round.window_id, std::clamp<std::int64_t>(began.minutes, -1, max_minutes), began.zone_minutes,
              fixed_course ? 1 : 0},
             replay::encode(run).append(" ").append(
                 is_journey_key(journey_key) ? std::string_view(journey_key) : no_journey_key));
}

void read_setting(SaveLine& line, const SettingRange& range, Settings& settings) {
  const int value = range.setting == Setting::mode       ? line.mode()
                    : range.setting == Setting::language ? text::find_language(line.word()).value_or(-1) + 1
                                                         : line.number(range.low, range.high, range.step);
  if (line.complete()) settings[range.setting] = value;
}

/// The rest of the line names a table. Null unless the whole line made sense.
ScoreTable* read_table(SaveLine& line, Records& records) {
  const ScoreTableKey key = line.table_key();
  return line.complete() ? &records.table_to_write(key) : nullptr;
}

replay::Run read_code(SaveLine& line) {
  const auto [fault, run] = replay::decode(line.word());
  line.expect(fault != replay::Fault::newer_version, SaveHealth::newer);
  line.expect(fault == replay::Fault::none && run.speed % speed_step == 0);
  return run;
}

/// The rest of the line is a code. Nothing unless the whole line made sense.
std::optional<replay::Run> read_run(SaveLine& line) {
  const replay::Run run = read_code(line);
  return line.complete() ? std::optional(run) : std::nullopt;
}

void read_saved_run(SaveLine& line, bool daily, Records& records) {
  const int day = daily ? line.number(0, max_day) : 0;
  const std::optional<replay::Run> run = read_run(line);
  if (!run) return;
  if (run->course.made) return line.expect(false);
  ScoreTable& table = records.table_to_write(table_key(*run));
  (daily ? table.daily : table.best).keep_better({day, entry_of(*run), replay::encode(*run)});
  table.enter(entry_of(*run));
}

void read_unfinished(SaveLine& line, Save& save) {
  const std::int64_t window_id = line.id();
  const Date began{line.number64(-1, max_minutes), line.number(1 - minutes_per_day, minutes_per_day - 1)};
  const bool fixed_course = line.flag();
  Outcome outcome{read_code(line), began, fixed_course};
  if (const std::string_view key = line.word(); key != no_journey_key) {
    line.expect(is_journey_key(key));
    outcome.journey_key = key;
  }
  if (line.complete()) save.unfinished.push_back({window_id, outcome});
}

void read_counts(std::string_view key, SaveLine& line, Records& records) {
  RoundCounts counts;
  if (key == "rounds") {
    const MedalCounts medals = line.medal_counts();
    line.expect(medals != MedalCounts{});
    counts.medals[line.table_key()] = medals;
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
  if (!line.complete()) return;
  records.enter_made_best({replay::encode_course(run.course), run.speed},
                          {{0, entry_of(run), replay::encode(run)}, finished, in_journey, flown});
}

void read_saved_course(std::string_view key, SaveLine& line, Library& library) {
  SavedCourse saved{line.id(), line.number(1, max_count), line.number64(0, max_minutes),
                    key == "received" ? CourseOrigin::received : CourseOrigin::made_here};
  if (key == "gone") {
    saved.next_id = line.id();
  } else {
    const auto [fault, course] = replay::decode_course(line.word());
    line.expect(fault != replay::Fault::newer_version, SaveHealth::newer);
    if (fault != replay::Fault::none) return line.expect(false);
    saved.code = replay::encode_course(course);
    saved.course = course;
  }
  if (line.complete()) library.put(saved);
}

/// Returns false if `key` begins no line of records.
bool read_record(std::string_view key, SaveLine& line, Records& records) {
  if (key == "rounds" || key == "tries" || key == "scoreless") {
    read_counts(key, line, records);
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
  if (key == "made" || key == "received" || key == "gone") {
    read_saved_course(key, line, save.library);
  } else if (key == "device") {
    const DeviceId device = line.id();
    if (line.complete()) save.device = device;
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
  if (save.device != this_device) write_line(text, "device", {save.device});
  write_settings(text, save.settings);
  for (const Streak streak : save.records.streaks.all())
    write_line(text, "streak", {streak.last_day, streak.days});
  for (const ScoreTable& table : save.records.tables()) write_table(text, table);
  for (const auto& [device, counts] : save.records.counts) write_counts(text, device, counts);
  write_made_courses(text, save);
  if (fits(save.last_run)) write_line(text, "last", {}, save.last_run);
  for (const Unfinished& round : save.unfinished) write_unfinished(text, round);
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
