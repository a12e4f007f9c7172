#include "profile/library.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>
#include <utility>

namespace wingbeat::profile {
namespace {

bool is_same_received(const SavedCourse& a, const SavedCourse& b) {
  return a.origin == CourseOrigin::received && b.origin == CourseOrigin::received && a.code == b.code;
}

}  // namespace

std::vector<SavedCourse> Library::list() const {
  std::set<std::pair<std::int64_t, std::int64_t>, std::greater<>> latest_first;
  for (const auto& [id, entry] : entries_) {
    if (!entry.is_tombstone()) latest_first.emplace(entry.changed, id);
  }
  std::vector<SavedCourse> courses;
  for (const auto& [changed, id] : latest_first) {
    const SavedCourse& entry = entries_.find(id)->second;
    const auto repeats = [&](const SavedCourse& listed) { return is_same_received(listed, entry); };
    if (std::ranges::none_of(courses, repeats)) courses.push_back(entry);
  }
  return courses;
}

bool Library::has_code(std::string_view code) const {
  return std::ranges::any_of(entries_, [&](const auto& entry) { return entry.second.code == code; });
}

bool Library::has_descendant(std::int64_t first_id) const {
  return std::ranges::any_of(entries_, [&](const auto& entry) {
    return entry.second.first_id == first_id && !entry.second.is_tombstone();
  });
}

void Library::put(const SavedCourse& entry) {
  // All fields count, so that even a save that was edited by hand merges the same in any order.
  const auto lateness = [](const SavedCourse& of) {
    return std::tuple(of.revision, of.is_tombstone(), of.moved, of.changed, of.first_id, of.origin,
                      std::string_view(of.code));
  };
  SavedCourse& stored = entries_.try_emplace(entry.id, entry).first->second;
  if (lateness(entry) > lateness(stored)) stored = entry;
}

void Library::remove(const SavedCourse& saved, std::int64_t minutes) {
  std::vector<SavedCourse> removed{saved};
  for (const auto& [id, entry] : entries_) {
    if (is_same_received(entry, saved)) removed.push_back(entry);
  }
  for (const SavedCourse& entry : removed) put({entry.id, entry.revision, entry.first_id, minutes});
}

void Library::mark_moved(const SavedCourse& saved, std::int64_t minutes) {
  put({.id = saved.id,
       .revision = saved.revision,
       .first_id = saved.first_id,
       .changed = minutes,
       .moved = true});
}

void Library::merge(const Library& other) {
  for (const auto& [id, entry] : other.entries_) put(entry);
  std::set<std::pair<std::int64_t, std::int64_t>> tombstones;
  for (const auto& [id, entry] : entries_) {
    if (entry.is_tombstone()) tombstones.emplace(entry.changed, id);
  }
  for (; tombstones.size() > most_tombstones; tombstones.erase(tombstones.begin()))
    entries_.erase(tombstones.begin()->second);
}

}  // namespace wingbeat::profile
