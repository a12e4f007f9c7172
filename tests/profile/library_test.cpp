// "My courses" between windows.
#include <vector>

#include "base/random.hpp"
#include "tests/profile/windows.hpp"

namespace wingbeat::profile {
namespace {

TEST(Library, AnEditReplacesADraftAndLeavesAnyOtherVersion) {
  std::string storage;
  Window window(1, storage);
  SavedCourse saved = window.add(numbered_course(1));
  window.library().edit(saved, numbered_course(2), today);
  window.library().keep(numbered_course(2), today);
  window.library().keep(numbered_course(3), today);
  window.library().edit(saved, numbered_course(4), today);
  window.library().edit(saved, numbered_course(5), {today.minutes + 9});
  window.save();
  const std::vector<SavedCourse> courses = Window(2, storage).courses();
  ASSERT_EQ(courses.size(), 3);
  EXPECT_EQ(courses[0], (SavedCourse{today.minutes + 9, CourseOrigin::made_here, true, saved.course}));
  EXPECT_EQ(courses[1].origin, CourseOrigin::received);
  EXPECT_EQ(courses[2].course, numbered_course(2));
}

TEST(Library, AnEditThatPassesThroughAnotherDraftLeavesIt) {
  std::string storage;
  Window window(1, storage);
  window.add(numbered_course(1));
  SavedCourse saved = window.add(numbered_course(2));
  for (const int number : {1, 3, 4}) window.library().edit(saved, numbered_course(number), today);
  EXPECT_EQ(window.numbers(), (Numbers{1, 4}));
}

TEST(Library, EditsAndRemovalsLeaveNoLinesBehind) {
  std::string storage;
  Window stale(1, storage);
  stale.add(numbered_course(0));
  stale.save();
  for (int day = 1; day <= 50; ++day) {
    Window window(1 + day, storage);
    SavedCourse saved = window.courses().at(0);
    window.library().edit(saved, numbered_course(day), today);
    window.library().remove(window.add(numbered_course(99)).course);
    window.save();
  }
  stale.save();
  EXPECT_EQ(stale.numbers(), Numbers{50});
  EXPECT_EQ(std::ranges::count(storage, '\n'), 4) << storage;
}

TEST(Library, ADraftThatAnotherWindowHasSentOutlivesAnEdit) {
  std::string storage;
  Window one(1, storage);
  SavedCourse saved = one.add(numbered_course(1));
  one.save();
  Window two(2, storage);
  two.library().keep(saved.course, today);
  two.save();
  one.library().edit(saved, numbered_course(2), today);
  one.save();
  EXPECT_EQ(Window(3, storage).numbers(), (Numbers{1, 2}));
}

TEST(Library, AnOpenWindowPutsItsCoursesBackIntoAWipedOrDamagedSave) {
  for (const char* wreck : {"", "wingbeat-save 4\ndevice 5\ndra"}) {
    std::string storage;
    Window window(1, storage);
    window.add(numbered_course(1));
    window.save();
    storage = window.sync(wreck, today).text;
    EXPECT_EQ(Window(2, storage).numbers(), Numbers{1});
  }
}

/// Three windows add, edit and remove courses, and save now and then. A version of a course must be there at
/// the end exactly if nobody edited or removed it.
TEST(Library, WhateverWindowsDoOnlyWhatWasEditedOrRemovedIsGone) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    std::string storage;
    std::vector<Window> windows{{1, storage}, {2, storage}, {3, storage}};
    Numbers expected;
    for (int number = 0; number < 50; ++number) {
      Window& window = windows[random.between(0, 2)];
      const std::vector<SavedCourse> courses = window.courses();
      const int step = courses.empty() ? 0 : random.between(0, 4);
      if (step == 0) {
        window.add(numbered_course(number));
      } else {
        SavedCourse saved = courses[random.next() % courses.size()];
        expected.erase(number_of(saved.course));
        if (step == 1)
          window.library().remove(saved.course);
        else
          window.library().edit(saved, numbered_course(number), today);
      }
      if (step != 1) expected.insert(number);
      if (random.between(0, 1) == 0) window.save();
    }
    for (Window& window : windows) window.save();
    for (Window& window : windows) {
      window.save();
      ASSERT_EQ(window.numbers(), expected) << seed;
    }
  }
}

}  // namespace
}  // namespace wingbeat::profile
