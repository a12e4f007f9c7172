#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "sim/course.hpp"

namespace wingbeat::profile {

enum class CourseOrigin : std::uint8_t { made_here, received };

/// One of "My courses". It is known by what it holds, so an edit gives another course.
struct SavedCourse {
  std::int64_t changed = 0;  ///< When it was made or received, as `Date::minutes`.
  CourseOrigin origin = CourseOrigin::made_here;
  /// Made here, and neither sent nor flown. An edit replaces a draft, and leaves any other course as it is.
  bool is_draft = false;
  sim::Course course;

  bool operator==(const SavedCourse& other) const;
};

/// The text by which the library and the records know a made course, whatever its name.
std::string key_of(const sim::Course& course);

/// The set of courses behind "My courses".
class Library {
 public:
  /// The newest first.
  std::vector<SavedCourse> list() const;
  /// Null if the course is not there. Any change to the library ends the pointer's life.
  const SavedCourse* find(const sim::Course& course) const;
  bool has_key(const std::string& key) const { return entries_.contains(key); }

  /// Adds a course. Where it is there already, the two entries are joined, the same in either order.
  void add(const SavedCourse& saved);
  /// Adds a course as received, or lets a draft of it stand as it is. False if that changed nothing.
  bool keep(const sim::Course& course, Date now);
  /// Adds `course` as the next version of `saved`, which the caller keeps from one edit to the next.
  void edit(SavedCourse& saved, const sim::Course& course, Date now);
  /// Names the course that is being edited, and adds it if it has yet to be saved.
  void rename(SavedCourse& saved, sim::CourseName name, Date now);
  void remove(const sim::Course& course) { entries_.erase(key_of(course)); }
  /// Adds every course of the other library.
  void merge(const Library& other);
  /// This library grew out of `base`, and so did `theirs` in another window. Takes over their changes. A
  /// course that one side removed and the other changed stays.
  void follow(const Library& base, const Library& theirs);

  bool operator==(const Library&) const = default;

 private:
  std::int64_t time_for_new(Date now) const;

  std::map<std::string, SavedCourse> entries_;  ///< By `key_of`.
};

}  // namespace wingbeat::profile
