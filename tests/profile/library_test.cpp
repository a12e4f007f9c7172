// "My courses" between windows.
#include <vector>

#include "tests/profile/windows.hpp"

namespace wingbeat::profile {
namespace {

using Numbers = std::multiset<int>;

TEST(Library, KeepsEveryEditAndListsTheLastChangedFirst) {
  std::string storage;
  Window window(1, storage);
  SavedCourse first = window.add(numbered_course(1));
  const SavedCourse second = window.add(numbered_course(2), CourseOrigin::received);
  window.update_course(first, numbered_course(3), {today.minutes + 5});
  window.save();
  EXPECT_EQ(Window(2, storage).courses(), (std::vector{first, second}));
  EXPECT_EQ(first.changed, today.minutes + 5);
  EXPECT_EQ(first.course, numbered_course(3));
}

TEST(Library, RefusesToAddWhenFullButAMergeDropsNothing) {
  std::string storage;
  Window one(1, storage);
  Window two(2, storage);
  for (int number = 0; !one.courses_full(); ++number) {
    one.add(numbered_course(number));
    two.add(numbered_course(100 + number));
  }
  EXPECT_GE(one.courses().size(), 50);
  EXPECT_FALSE(one.add_course(numbered_course(500), CourseOrigin::received, today));
  EXPECT_TRUE(one.add_course(numbered_course(0), CourseOrigin::received, today)) << "it is there already";
  one.save();
  two.save();
  EXPECT_EQ(Window(3, storage).courses().size(), 2 * Library::capacity);
}

TEST(Library, TwoWindowsEditingOneCourseBothKeepTheirWork) {
  std::string storage;
  Window one(1, storage);
  SavedCourse in_one = one.add(numbered_course(1));
  one.save();
  Window two(2, storage);
  SavedCourse in_two = two.courses().at(0);
  for (int edit = 0; edit < 3; ++edit) {
    one.update_course(in_one, numbered_course(10 + edit), today);
    one.save();
    two.save();
    two.update_course(in_two, numbered_course(20 + edit), today);
    two.save();
  }
  EXPECT_EQ(Window(3, storage).numbers(), (Numbers{12, 22}));
}

TEST(Library, EditingOnAnotherDayLeavesOneCourseAndABoundedSave) {
  std::string storage;
  Window stale(1, storage);
  stale.add(numbered_course(0));
  stale.save();
  for (int day = 1; day <= 5; ++day) {
    Window window(1 + day, storage);
    SavedCourse saved = window.courses().at(0);
    window.update_course(saved, numbered_course(day), today);
    window.save();
  }
  for (std::size_t count = 0; count < Library::most_tombstones; ++count)
    stale.remove_course(stale.add(numbered_course(9)), {today.minutes - 1});
  stale.save();
  EXPECT_EQ(stale.numbers(), Numbers{5});
  EXPECT_LE(std::ranges::count(storage, '\n'), Library::most_tombstones + 4);
}

TEST(Library, ARemovalStandsAgainstAStaleCopyButNotAgainstAnEdit) {
  std::string storage;
  Window one(1, storage);
  one.add(numbered_course(1));
  SavedCourse edited = one.add(numbered_course(2));
  one.save();
  Window two(2, storage);
  for (const SavedCourse& saved : two.courses()) two.remove_course(saved, today);
  two.save();
  one.update_course(edited, numbered_course(3), today);
  one.save();
  EXPECT_EQ(Window(3, storage).numbers(), Numbers{3});
}

TEST(Library, AReceivedCourseIsThereOnceAndStaysBesideAnEditedCopy) {
  std::string storage;
  Window one(1, storage);
  Window two(2, storage);
  for (Window* window : {&one, &two, &one}) {
    window->add(numbered_course(1), CourseOrigin::received);
    window->save();
  }
  EXPECT_EQ(one.numbers(), Numbers{1});
  const SavedCourse received = one.courses().at(0);
  SavedCourse copy = received;
  one.update_course(copy, numbered_course(2), today);
  EXPECT_EQ(copy.origin, CourseOrigin::made_here);
  EXPECT_EQ(one.numbers(), (Numbers{1, 2}));
  one.remove_course(received, today);
  one.save();
  two.save();
  EXPECT_EQ(two.numbers(), Numbers{2});
  two.add(numbered_course(1), CourseOrigin::received);
  two.save();
  EXPECT_EQ(Window(3, storage).numbers(), (Numbers{1, 2}));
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
        expected.erase(saved.course.made->dragonflies()[0].x);
        if (step == 1)
          window.remove_course(saved, today);
        else
          window.update_course(saved, numbered_course(number), today);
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
