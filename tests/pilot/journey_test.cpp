#include "sim/journey.hpp"

#include <cmath>
#include <cstdint>
#include <set>
#include <span>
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

TEST(Journey, HasEightProvedCoursesInEachChapterOfTwelveToFortyFiveSeconds) {
  ASSERT_EQ(journey().size(), 24U);
  ASSERT_EQ(wild_skies().size(), 8U);
  for (int index = 0; index < designed_course_count; ++index) {
    SCOPED_TRACE(journey_key(index));
    const Course& course = designed_courses()[index];
    ASSERT_FALSE(find_flaw(*course.made));
    EXPECT_TRUE(index >= journey_length || course.mode == index / 8);
    EXPECT_GE(course.made->dragonflies().size(), 3U) << "half of them must be more than one";
    const replay::Result result = pilot::prove_course(course).flight.result;
    EXPECT_EQ(result.cause, Cause::finish);
    EXPECT_EQ(result.score, course.made->full_score());
    EXPECT_GE(result.ticks, 12 * ticks_per_second);
    EXPECT_LE(result.ticks, 45 * ticks_per_second);
  }
}

TEST(Journey, ACourseIsKnownAgainFromItsCode) {
  for (int index = 0; index < designed_course_count; ++index) {
    Course course = replay::decode_course(replay::encode_course(designed_courses()[index])).course;
    EXPECT_EQ(find_in_journey(course), index);
    course.mode = course.mode == 0 ? 1 : 0;
    EXPECT_EQ(find_in_journey(course), std::nullopt);
  }
}

TEST(Journey, KeepsTheKeysUnderWhichSavesHoldStars) {
  std::string keys;
  for (int index = 0; index < designed_course_count; ++index) keys.append(journey_key(index)).append(" ");
  EXPECT_EQ(keys,
            "wide-gates upstairs dive low-bridges tunnel slalom funnel hills "
            "rooftops cellar-steps twins valley zigzag summit trapdoors needles-eye "
            "swell pistons seesaw lift wave jaws gangway storm "
            "updraught tailwind upside-down cloudburst lull squalls somersaults whirlwind ");
}

// Bests, links and contests know a course by its code.
TEST(Journey, KeepsTheCodesThatWereReleased) {
  const auto hash_of = [](std::span<const Course> courses) {
    std::uint64_t hash = 0;
    for (const Course& course : courses) {
      for (const char letter : replay::encode_course(course))
        hash = hash * 31 + static_cast<unsigned char>(letter);
    }
    return hash;
  };
  EXPECT_EQ(hash_of(journey()), 0x3b7e35f0696138a5U);
  EXPECT_EQ(hash_of(wild_skies()), 0xa42b2c4072e70ba5U);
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

TEST(WildSkies, TeachesEachZoneAloneAndThenMixesThem) {
  std::set<ZoneKind> taught;
  for (const Course& course : wild_skies()) {
    std::set<ZoneKind> kinds;
    for (const Zone& zone : course.made->zones()) kinds.insert(zone.kind);
    if (taught.size() == zone_names.size()) {
      EXPECT_GT(kinds.size(), 1U);
      continue;
    }
    ASSERT_EQ(kinds.size(), 1U);
    EXPECT_TRUE(taught.insert(*kinds.begin()).second);
    const Zone first = course.made->zones().front();
    for (const Obstacle& obstacle : course.made->obstacles())
      EXPECT_TRUE(obstacle.right() < first.x || obstacle.x > first.right()) << "it is first met in open air";
  }
}

TEST(WildSkies, TheTimingThatItAsksForTightensEvenly) {
  for (int index = 0; index < chapter_length; ++index) {
    const int error_ms = static_cast<int>(std::lround(120 * std::pow(32.0 / 120, index / 7.0)));
    EXPECT_NEAR(finishing_chance(wild_skies()[index], error_ms, 150, fresh_seeds), 0.5, 0.17)
        << journey_key(journey_length + index);
  }
}

}  // namespace
}  // namespace wingbeat::sim
