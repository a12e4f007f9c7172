#pragma once

#include <cstdint>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "profile/profile.hpp"
#include "tests/support/made_courses.hpp"

namespace wingbeat::profile {

inline constexpr int some_day = 20'812;
inline constexpr Date today{std::int64_t{some_day} * minutes_per_day};
inline constexpr ScoreTableKey usual{1, 0, 100};

/// A different made course for each number up to 2000.
inline sim::Course numbered_course(int number) {
  testing::Lists course = testing::lists_of(*testing::three_gates().made);
  course.dragonflies = {{number, 100}};
  return sim::make_course(0, course);
}

inline int number_of(const sim::Course& course) { return course.made->dragonflies()[0].x; }

using Numbers = std::set<int>;

/// A profile and the storage that it shares with other windows.
struct Window : Profile {
  Window(std::int64_t id, std::string& shared) : Profile(id), storage(&shared) { save(); }

  void save(Date now = today) {
    const SaveStep step = sync(*storage, now);
    EXPECT_EQ(health(), SaveHealth::ok) << *storage;
    if (!step.text.empty()) *storage = step.text;
    confirm_saved();
  }

  /// Makes a draft.
  SavedCourse add(const sim::Course& course) {
    SavedCourse saved{.course = course};
    library().edit(saved, course, today);
    return saved;
  }

  /// The numbers of the `numbered_course`s in the library.
  Numbers numbers() const {
    Numbers found;
    for (const SavedCourse& saved : courses()) found.insert(number_of(saved.course));
    return found;
  }

  std::string* storage;
};

/// A run that claims a result without having been flown.
inline replay::Run run_on(const sim::Course& course, int score, sim::Cause cause = sim::Cause::pipe,
                          int speed = replay::full_speed) {
  return {course, speed, {0}, {score, 9000, cause}};
}

}  // namespace wingbeat::profile
