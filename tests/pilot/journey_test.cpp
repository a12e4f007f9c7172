#include "sim/journey.hpp"

#include <cmath>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "pilot/course_proof.hpp"
#include "replay/course_code.hpp"
#include "tests/pilot/finishes.hpp"

namespace wingbeat::sim {
namespace {

using testing::finishing_chance;

/// Not the seeds with which the courses were tuned.
constexpr int fresh_seeds = 10'000;

TEST(Journey, HasEightProvedCoursesInEachModeOfTwelveToFortyFiveSeconds) {
  ASSERT_EQ(journey().size(), 24U);
  for (int index = 0; index < journey_length; ++index) {
    SCOPED_TRACE(journey_key(index));
    const Course& course = journey()[index];
    ASSERT_FALSE(find_flaw(*course.made));
    EXPECT_EQ(course.mode, index / 8);
    EXPECT_GE(course.made->dragonflies().size(), 3U) << "half of them must be more than one";
    const replay::Result result = pilot::prove_course(course).flight.result;
    EXPECT_EQ(result.cause, Cause::finish);
    EXPECT_EQ(result.score, course.made->full_score());
    EXPECT_GE(result.ticks, 12 * ticks_per_second);
    EXPECT_LE(result.ticks, 45 * ticks_per_second);
  }
}

TEST(Journey, ACourseIsKnownAgainFromItsCode) {
  for (int index = 0; index < journey_length; ++index) {
    Course course = replay::decode_course(replay::encode_course(journey()[index])).course;
    EXPECT_EQ(find_in_journey(course), index);
    course.mode = course.mode == 0 ? 1 : 0;
    EXPECT_EQ(find_in_journey(course), std::nullopt);
  }
}

TEST(Journey, KeepsTheKeysUnderWhichSavesHoldStars) {
  std::string keys;
  for (int index = 0; index < journey_length; ++index) keys.append(journey_key(index)).append(" ");
  EXPECT_EQ(keys,
            "wide-gates upstairs dive low-bridges tunnel slalom funnel hills "
            "rooftops cellar-steps twins valley zigzag summit trapdoors needles-eye "
            "swell pistons seesaw lift wave jaws gangway storm ");
}

TEST(Journey, ABeginnerMostlyFinishesTheFirstCourseAndAnExpertSeldomTheLast) {
  EXPECT_NEAR(finishing_chance(journey().front(), 90, 400, fresh_seeds), 0.92, 0.04);
  EXPECT_NEAR(finishing_chance(journey().back(), 30, 400, fresh_seeds), 0.10, 0.05);
}

TEST(Journey, TheTimingThatItAsksForTightensEvenly) {
  for (int index = 0; index < journey_length; ++index) {
    const int error_ms = static_cast<int>(std::lround(140 * std::pow(20.0 / 140, index / 23.0)));
    EXPECT_NEAR(finishing_chance(journey()[index], error_ms, 150, fresh_seeds), 0.5, 0.17)
        << journey_key(index);
  }
}

}  // namespace
}  // namespace wingbeat::sim
