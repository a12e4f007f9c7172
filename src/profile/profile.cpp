#include "profile/profile.hpp"

#include "replay/code.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::profile {

void Profile::record(const Outcome& outcome) {
  records_.add(outcome, outcome.began);
  shown_.add(outcome, outcome.began);
  unsaved_.rounds.push_back(outcome);
  last_run_ = replay::encode(outcome.run);
  unfinished_.reset();
}

void Profile::choose(Setting setting, int value) { settings_[setting] = unsaved_.settings[setting] = value; }

std::int64_t Profile::new_id() {
  for (;;) {
    const auto id = static_cast<std::int64_t>(ids_.next() % sim::max_seed) + 1;
    if (!library_.entries().contains(id) && !records_.counts.contains(id)) return id;
  }
}

/// Under a clock that cannot be right, a change is dated just after the latest one.
std::int64_t Profile::change_time(Date now) const {
  if (is_plausible(now)) return now.minutes;
  std::int64_t latest = 0;
  for (const auto& [id, entry] : library_.entries()) latest = std::max(latest, entry.changed);
  return std::min(latest + 1, max_minutes);
}

std::optional<SavedCourse> Profile::add_course(const sim::Course& course, CourseOrigin origin, Date now) {
  const std::string code = replay::encode_course(course);
  if (origin == CourseOrigin::received) {
    for (const SavedCourse& saved : courses()) {
      if (saved.code == code) return saved;
    }
  }
  if (courses_full()) return std::nullopt;
  const std::int64_t id = new_id();
  SavedCourse saved{id, 1, change_time(now), origin, code, course};
  own_course_ids_.insert(id);
  library_.put(saved);
  return saved;
}

void Profile::update_course(SavedCourse& saved, const sim::Course& course, Date now) {
  if (course == saved.course) return;
  const auto stored = library_.entries().find(saved.id);
  const bool is_latest = stored != library_.entries().end() && stored->second.revision == saved.revision;
  const bool received = saved.origin == CourseOrigin::received;
  if (!received && is_latest && own_course_ids_.contains(saved.id)) {
    ++saved.revision;
  } else {
    const std::int64_t id = new_id();
    own_course_ids_.insert(id);
    if (!received) library_.put(saved.tombstone(change_time(now), id));
    saved = {.id = id};
  }
  saved.changed = change_time(now);
  saved.code = replay::encode_course(course);
  saved.course = course;
  library_.put(saved);
}

void Profile::remove_course(const SavedCourse& saved, Date now) { library_.remove(saved, change_time(now)); }

SaveStep Profile::sync(std::string_view stored, Date today) {
  Save save;
  being_saved_ = {};
  health_ = read_save(stored, save);
  if (health_ == SaveHealth::newer) return {};
  const std::string before = write_save(save);

  RoundCounts unsaved_counts;
  for (const Outcome& round : unsaved_.rounds) unsaved_counts.count(round);
  if (unsaved_counts != RoundCounts{}) save.records.counts[this_device].add(unsaved_counts);
  sync_unfinished(save, today);
  records_.merge(save.records, today);
  library_.merge(save.library);
  save.library = library_;
  records_.forget_old_bests(library_);
  save.records = shown_ = records_;
  for (const Unfinished& round : save.unfinished) {
    if (round.window_id != window_id_) shown_.add(round.outcome, today);
  }
  if (unsaved_.rounds.empty() && !save.last_run.empty()) last_run_ = save.last_run;
  save.last_run = last_run_;
  sync_settings(save);

  if (save.device != this_device) device_ = save.device;
  // A save gets its id with the first thing that there is to keep.
  if (device_ == this_device && write_save(save) != before) device_ = new_id();
  save.device = device_;

  being_saved_ = unsaved_;
  SaveStep step{health_ == SaveHealth::damaged, write_save(save)};
  if (!step.back_up && step.text == before) {
    confirm_saved();
    return {};
  }
  return step;
}

/// A window writes only its own line, so doing this again mends a write that another window overwrote.
void Profile::sync_unfinished(Save& save, Date today) const {
  std::vector<Unfinished>& rounds = save.unfinished;
  for (const Unfinished& round : left_by_others_) {
    const auto stored = std::ranges::find(rounds, round.window_id, &Unfinished::window_id);
    if (stored == rounds.end())
      rounds.push_back(round);
    else
      *stored = round;
  }
  const auto own = std::ranges::find(rounds, window_id_, &Unfinished::window_id);
  if (own == rounds.end()) {
    if (unfinished_) rounds.push_back({window_id_, *unfinished_});
  } else if (unfinished_) {
    own->outcome = *unfinished_;
  } else {
    rounds.erase(own);
  }
  // After so many others, the first has surely been left for good.
  while (rounds.size() > max_unfinished && rounds.front().window_id != window_id_) {
    save.records.add(rounds.front().outcome, today);
    rounds.erase(rounds.begin());
  }
}

/// Another window's later choices are kept in the save, but do not change this one under the player's hands.
void Profile::sync_settings(Save& save) {
  Settings settings = settings_;
  settings.overlay(save.settings);
  settings.overlay(unsaved_.settings);
  save.settings = settings;
  if (!loaded_) settings_ = settings;
  loaded_ = true;
}

std::string Profile::unfinished_save() const {
  if (!unfinished_ || health_ == SaveHealth::newer) return {};
  return write_save({.unfinished = {{window_id_, *unfinished_}}});
}

bool Profile::merge_unfinished_save(std::string_view note) {
  Save save;
  if (read_save(note, save) != SaveHealth::ok) return false;
  for (const Unfinished& round : save.unfinished) left_by_others_.push_back(round);
  return true;
}

void Profile::confirm_saved() {
  left_by_others_.clear();
  unsaved_.rounds.erase(unsaved_.rounds.begin(), unsaved_.rounds.begin() + std::ssize(being_saved_.rounds));
  if (unsaved_.settings == being_saved_.settings) unsaved_.settings = {};
  being_saved_ = {};
}

}  // namespace wingbeat::profile
