#include "profile/library.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace wingbeat::profile {
namespace {

bool is_same_received(const SavedCourse& a, const SavedCourse& b) {
  return a.origin == CourseOrigin::received && b.origin == CourseOrigin::received && a.code == b.code;
}

/// Copies the entries that are `wanted`, the last changed first.
std::vector<SavedCourse> latest_first(const std::map<std::int64_t, SavedCourse>& entries, auto wanted) {
  std::vector<SavedCourse> found;
  for (const auto& [id, entry] : entries) {
    if (std::invoke(wanted, entry)) found.push_back(entry);
  }
  std::ranges::sort(found, std::greater(),
                    [](const SavedCourse& each) { return std::pair(each.changed, each.id); });
  return found;
}

}  // namespace

std::vector<SavedCourse> Library::list() const {
  std::vector<SavedCourse> courses;
  for (const SavedCourse& entry : latest_first(entries_, std::not_fn(&SavedCourse::is_tombstone))) {
    const auto repeats = [&](const SavedCourse& listed) { return is_same_received(listed, entry); };
    if (std::ranges::none_of(courses, repeats)) courses.push_back(entry);
  }
  return courses;
}

bool Library::has_code(std::string_view code) const {
  return std::ranges::any_of(entries_, [&](const auto& entry) { return entry.second.code == code; });
}

bool Library::still_has_course(std::int64_t id) const {
  // The bound is for a save that was edited into a circle.
  for (std::size_t step = 0; step < entries_.size(); ++step) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) return false;
    if (!found->second.is_tombstone()) return true;
    id = found->second.next_id;
  }
  return false;
}

void Library::put(const SavedCourse& entry) {
  // All fields count, so that even a save that was edited by hand merges the same in any order.
  const auto revision_order = [](const SavedCourse& of) {
    return std::tuple(of.revision, of.is_tombstone(), of.next_id != 0, of.changed, of.next_id, of.origin,
                      std::string_view(of.code));
  };
  SavedCourse& stored = entries_.try_emplace(entry.id, entry).first->second;
  if (revision_order(entry) > revision_order(stored)) stored = entry;
}

void Library::remove(const SavedCourse& saved, std::int64_t minutes) {
  std::vector<SavedCourse> removed{saved};
  for (const auto& [id, entry] : entries_) {
    if (is_same_received(entry, saved)) removed.push_back(entry);
  }
  for (const SavedCourse& entry : removed) put(entry.tombstone(minutes));
}

void Library::merge(const Library& other) {
  for (const auto& [id, entry] : other.entries_) put(entry);
  const std::vector<SavedCourse> tombstones = latest_first(entries_, &SavedCourse::is_tombstone);
  for (std::size_t i = most_tombstones; i < tombstones.size(); ++i) entries_.erase(tombstones[i].id);
}

}  // namespace wingbeat::profile
