#include "profile/library.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "profile/outcome.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::profile {

bool SavedCourse::operator==(const SavedCourse& other) const {
  return changed == other.changed && origin == other.origin && is_draft == other.is_draft &&
         course == other.course && course.name == other.course.name;
}

std::string key_of(const sim::Course& course) { return replay::encode_course(course.unnamed()); }

std::vector<SavedCourse> Library::list() const {
  std::vector<SavedCourse> courses;
  for (const auto& [key, saved] : entries_)
    courses.insert(std::ranges::upper_bound(courses, saved.changed, std::greater(), &SavedCourse::changed),
                   saved);
  return courses;
}

const SavedCourse* Library::find(const sim::Course& course) const {
  const auto found = entries_.find(key_of(course));
  return found == entries_.end() ? nullptr : &found->second;
}

/// A new course heads the list, even if others were added within the same minute.
std::int64_t Library::time_for_new(Date now) const {
  const bool knows_time = is_plausible(now);
  std::int64_t time = knows_time ? now.minutes : 0;
  for (const auto& [key, saved] : entries_) {
    // A date far ahead came from a wrong clock, and must not spread.
    if (!knows_time || saved.changed < now.minutes + minutes_per_day)
      time = std::max(time, saved.changed + 1);
  }
  return std::min(time, max_minutes);
}

void Library::add(const SavedCourse& saved) {
  const auto precedence = [](const SavedCourse& of) {
    return std::tuple(of.origin == CourseOrigin::made_here, of.changed, replay::encode_course(of.course));
  };
  SavedCourse& own = entries_.try_emplace(key_of(saved.course), saved).first->second;
  if (own == saved) return;
  const bool is_draft = own.is_draft && saved.is_draft;
  if (precedence(saved) > precedence(own)) own = saved;
  own.is_draft = is_draft;
}

bool Library::keep(const sim::Course& course, Date now) {
  const auto [entry, is_new] = entries_.try_emplace(
      key_of(course), SavedCourse{time_for_new(now), CourseOrigin::received, false, course});
  return std::exchange(entry->second.is_draft, false) || is_new;
}

void Library::edit(SavedCourse& saved, const sim::Course& course, Date now) {
  if (const SavedCourse* old = find(saved.course); old && old->is_draft && saved.is_draft)
    remove(saved.course);
  // An edit may happen to give another of the player's courses, which the next edit must leave alone.
  const bool is_new = find(course) == nullptr;
  saved = {time_for_new(now), CourseOrigin::made_here, is_new, course};
  if (is_new) add(saved);
}

void Library::rename(SavedCourse& saved, sim::CourseName name, Date now) {
  saved.course.name = name;
  saved.origin = CourseOrigin::made_here;
  const auto [entry, is_new] = entries_.try_emplace(
      key_of(saved.course), SavedCourse{time_for_new(now), CourseOrigin::made_here, true, saved.course});
  saved.is_draft = saved.is_draft || is_new;
  // Of two names for one course, a merge keeps the later.
  if (std::exchange(entry->second.course.name, name) != name)
    entry->second.changed = std::min(entry->second.changed + 1, max_minutes);
}

void Library::merge(const Library& other) {
  for (const auto& [key, saved] : other.entries_) add(saved);
}

void Library::follow(const Library& base, const Library& theirs) {
  const auto is_in_base = [&](const auto& entry) {
    const auto found = base.entries_.find(entry.first);
    return found != base.entries_.end() && found->second == entry.second;
  };
  std::erase_if(entries_, [&](const auto& own) { return is_in_base(own) && !theirs.has_key(own.first); });
  for (const auto& entry : theirs.entries_) {
    if (!is_in_base(entry)) add(entry.second);
  }
}

}  // namespace wingbeat::profile
