#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/course.hpp"

namespace wingbeat::profile {

enum class CourseOrigin : std::uint8_t { made_here, received };

/// One of "My courses", as it was at one revision.
struct SavedCourse {
  /// Only the window that chose an id writes revisions under it. Any other window that edits the course
  /// carries on under a new id, so two windows never overwrite each other's work.
  std::int64_t id = 0;
  int revision = 1;
  std::int64_t changed = 0;  ///< When, as `Date::minutes`.
  CourseOrigin origin = CourseOrigin::made_here;
  std::string code;  ///< Empty in a tombstone, which says that this revision and all before it are gone.
  sim::Course course;
  std::int64_t next_id =
      0;  ///< In a tombstone, the id under which the course carries on; 0 if it was removed.

  bool operator==(const SavedCourse&) const = default;
  bool is_tombstone() const { return code.empty(); }
  SavedCourse tombstone(std::int64_t minutes, std::int64_t moved_to = 0) const {
    return {.id = id, .revision = revision, .changed = minutes, .next_id = moved_to};
  }
};

/// The store behind "My courses". Merging gives the same in any order, and drops no course that was not
/// removed or edited.
class Library {
 public:
  /// With this many, adding is refused. A merge may bring more.
  static constexpr std::size_t capacity = 60;
  static constexpr std::size_t most_tombstones = 1000;

  /// The courses to show, the last changed first. One that was received twice is listed once.
  std::vector<SavedCourse> list() const;
  /// The latest revision of each id, tombstones included.
  const std::map<std::int64_t, SavedCourse>& entries() const { return entries_; }
  bool has_code(std::string_view code) const;
  /// Whether the course that had this id is still there, under that id or under an id that it moved to.
  bool still_has_course(std::int64_t id) const;

  /// Stores a course or tombstone, unless a later revision of it is there.
  void put(const SavedCourse& entry);
  /// Removes the revision given. A later one, from another window, stays.
  void remove(const SavedCourse& saved, std::int64_t minutes);
  void merge(const Library& other);

  bool operator==(const Library&) const = default;

 private:
  std::map<std::int64_t, SavedCourse> entries_;
};

}  // namespace wingbeat::profile
