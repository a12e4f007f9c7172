#include "pilot/course_repair.hpp"

#include <gtest/gtest.h>

#include "tests/pilot/tricky_course.hpp"

namespace wingbeat::pilot {
namespace {

using sim::Layout;
using testing::tricky_course;

sim::Course repair(const sim::Course& course) {
  CourseRepairer repairer(course, prove_course(course));
  while (!repairer.done()) repairer.work();
  return sim::make_course(course.mode, repairer.repaired());
}

TEST(CourseRepair, MovesOnlyTheGapAtFaultAndLeavesRoomToSpare) {
  const sim::Course cliff =
      sim::make_course(0, {{{0, 300, 230, 390, Layout::pair}, {1, 400, 10, 120, Layout::pair}}});
  const sim::Course mended = repair(cliff);
  const sim::Obstacle gap = mended.made->obstacles()[1];
  EXPECT_EQ(mended.made->obstacles()[0], cliff.made->obstacles()[0]);
  EXPECT_LT(gap.gap_bottom - gap.gap_top, 160);
  const CourseProof proof = prove_course(mended);
  EXPECT_TRUE(proof.passable && proof.difficulty <= CourseRepairer::fair_difficulty);
}

TEST(CourseRepair, OnePressForEachThingMendsAnyCourse) {
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 3);
    sim::Course course =
        seed % 4 == 0 ? testing::any_made_course(random, 2, 2, seed % 3) : tricky_course(random, 5, 4);
    for (int presses = 0; !is_passable(course); ++presses) {
      ASSERT_LT(presses, std::ssize(course.made->things()));
      course = repair(course);
      ASSERT_FALSE(sim::find_flaw(*course.made));
    }
  }
}

}  // namespace
}  // namespace wingbeat::pilot
