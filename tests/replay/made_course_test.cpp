#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "replay/digits.hpp"
#include "replay/envelope.hpp"
#include "replay/flight.hpp"
#include "tests/support/made_courses.hpp"

namespace wingbeat::replay {
namespace {

using testing::any_made_course;
using testing::three_gates;

Run steady_run(const sim::Course& course, int interval = 77) {
  Run run{.course = course};
  for (int tick = 0; tick < 3000; tick += interval) run.flaps.push_back(tick);
  return fly(run);
}

TEST(MadeCourse, EndsAtItsFinishWithAPointForEachObstacleAndDragonflyAtASteadySpeed) {
  const sim::Course course = three_gates();
  // `classic` flies a pixel a tick at its starting speed.
  EXPECT_EQ(steady_run(course).result, (Result{5, course.made->finish_x(), sim::Cause::finish}));
}

TEST(MadeCourse, ADragonflyCountsOnlyWhereAPixelOfTheBirdTouchesItAndNeverKills) {
  testing::Lists course = testing::lists_of(*three_gates().made);
  int heights_caught = 0;
  for (int y = 0; y <= sim::field_height; ++y) {
    course.dragonflies = {{430, y}};
    const replay::Run run = steady_run(sim::make_course(0, course));
    ASSERT_EQ(run.result.cause, sim::Cause::finish);
    bool touched = false;
    for (Flight flight(run); !flight.world().over();) {
      const Point from = flight.world().bird.pixel();
      flight.step();
      const sim::Bird& bird = flight.world().bird;
      const Rect box = sim::dragonfly_box({430, y});
      for (const Point centre : {from, bird.pixel()}) {
        for (int pixel = 0; overlap(box, sim::bird_box(centre)) && pixel < box.width * box.height; ++pixel) {
          const Point at{pixel % box.width, pixel / box.width};
          const Rect corner = sim::bird_box(centre);
          touched = touched || (assets::dragonfly_art().at(at.x, at.y) != 0 &&
                                assets::bird_art(bird.pose).at(box.left + at.x - corner.left,
                                                               box.top + at.y - corner.top) != 0);
        }
      }
    }
    EXPECT_EQ(run.result.score, touched ? 4 : 3) << y;
    heights_caught += touched ? 1 : 0;
  }
  EXPECT_GT(heights_caught, 30);
}

TEST(MadeCourse, AnObstacleReachesTheCeilingAndTheGroundWhereverItsGapIs) {
  for (const int gap_top : {0, 380}) {
    for (const int interval : {58, 77, 84}) {
      const sim::Course course = sim::make_course(0, {{{0, 240, gap_top, gap_top + 20, sim::Layout::pair}}});
      EXPECT_EQ(steady_run(course, interval).result.cause, sim::Cause::pipe) << gap_top << ' ' << interval;
    }
  }
}

TEST(CourseCode, AnyCourseComesBackFromItsCodeAndFromARunOnIt) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    sim::Course course = any_made_course(random, random.between(1, 100), random.between(0, 100),
                                         round % 2 * random.between(1, 100));
    if (round % 3 == 0) course.name = {random.between(0, 23), random.between(0, 23)};
    ASSERT_FALSE(sim::find_flaw(*course.made));
    const CourseVerdict read =
        decode_course("Try mine: <https://example.org/#course=" + encode_course(course) + "> now");
    ASSERT_EQ(read.fault, Fault::none);
    ASSERT_EQ(read.course, course);
    ASSERT_EQ(read.course.name, course.name);
    const replay::Run run = steady_run(course);
    ASSERT_EQ(verify(encode(run)).run, run);
    ASSERT_EQ(verify(encode(run)).run.course.name, course.name);
    ASSERT_EQ(verify(encode(run)).fault, Fault::none);
  }
}

TEST(CourseCode, ANameTravelsInItButMakesNoOtherCourse) {
  const std::string plain = "wbcourseh111011jb221440twpg0kw8as2";
  sim::Course course = decode_course(plain).course;
  EXPECT_FALSE(course.name);
  // The checksum is 667167522, which is 18 + 24 * (22 + 24 * 1158276).
  EXPECT_EQ(name_of(course), (sim::CourseName{18, 22}));
  course.name = {3, 20};
  EXPECT_EQ(name_of(decode_course(encode_course(course)).course), (sim::CourseName{3, 20}));
  EXPECT_EQ(course, decode_course(plain).course);
  EXPECT_EQ(encode_course(course.unnamed()), plain);
}

TEST(CourseCode, ANameFromLongerListsIsNewer) {
  sim::Course course = three_gates();
  course.name = {3, sim::CourseName::words};
  EXPECT_EQ(decode_course(encode_course(course)).fault, Fault::newer_version);
}

// It goes by the table, so it also covers a kind that is added later.
TEST(CourseCode, AThingOfEachKindComesBack) {
  for (int kind = 1; kind < sim::kind_count; ++kind) {
    for (const auto limit : {&sim::Field::least, &sim::Field::most}) {
      std::vector<sim::Thing> things = three_gates().made->things();
      sim::Thing& added = things.emplace_back(sim::Thing{.x = 333, .kind = static_cast<sim::Kind>(kind)});
      for (const sim::Field& field : sim::kinds[kind].fields)
        added.*field.member = std::min(field.*limit, sim::longest_step);
      const sim::Course course = sim::make_course(0, things);
      EXPECT_EQ(decode_course(encode_course(course)).course, course) << sim::kinds[kind].name;
    }
  }
}

/// The fault of a course code in format 2, with one obstacle and then whatever `write` adds.
Fault fault_of_tagged(auto write) {
  DigitWriter out;
  for (const int number : {2, 1, 0, 2, 1}) out.number(number);
  for (const int field : {200, 100, 300}) out.bits(field, 9);
  out.bits(0, 3);
  write(out);
  out.number(0);
  return decode_course(add_envelope(out.finish(), course_prefix)).fault;
}

TEST(CourseCode, AnUnknownKindIsNewerAndAnyOtherSpellingIsDamaged) {
  const auto zones = [](int kind, int width, int sections = 1) {
    return fault_of_tagged([=](DigitWriter& out) {
      for (int section = 0; section < sections; ++section) {
        for (const int number : {4, 1}) out.number(number);
        out.bits(100 * section, 9);
        out.bits(width, 16);
        out.bits(kind, 5);
      }
    });
  };
  EXPECT_EQ(zones(4, 50), Fault::none);
  EXPECT_EQ(zones(5, 50), Fault::newer_version);
  EXPECT_EQ(fault_of_tagged([](DigitWriter& out) { out.number(2 + sim::kind_count); }), Fault::newer_version);
  EXPECT_EQ(zones(4, 31), Fault::damaged);
  EXPECT_EQ(zones(4, 50, 2), Fault::damaged);
  EXPECT_EQ(zones(4, 50, 0), Fault::damaged) << "format 1 can hold it";
}

TEST(CourseCode, ThirtyObstaclesTakeAtMost300Characters) {
  testing::Lists longest;
  for (int index = 0; index < 30; ++index)
    longest.obstacles.push_back(
        {index, (index + 1) * sim::longest_step, 100, 300, sim::Layout::top, 60, 359});
  ASSERT_FALSE(sim::find_flaw(longest));
  EXPECT_LE(encode_course(sim::make_course(2, longest)).size(), 300);
}

TEST(CourseCode, AChangedOrMissingCharacterIsNoticed) {
  const std::string code = encode_course(three_gates());
  for (std::size_t at = course_prefix.size(); at < code.size(); ++at) {
    std::string changed = code;
    changed[at] = changed[at] == '0' ? '1' : '0';
    EXPECT_EQ(decode_course(changed).fault, Fault::damaged) << at;
    EXPECT_EQ(decode_course(code.substr(0, at)).fault, Fault::damaged) << at;
  }
  EXPECT_EQ(decode_course("hello").fault, Fault::no_code);
  EXPECT_EQ(decode_course(code + " " + encode_course(three_gates(1))).fault, Fault::ambiguous);
}

TEST(CourseCode, AReplayOnAMadeCourseGivesItsCourse) {
  sim::Course named = three_gates();
  named.name = {3, 4};
  const auto replay_on = [](const sim::Course& course, int flap) {
    return encode(fly({course, 100, {0, flap}}));
  };
  const std::string message = "I scored 0. https://example.org/#replay=" + replay_on(named, 30);
  EXPECT_EQ(decode_course(message).course, named);
  EXPECT_EQ(decode_course(message).course.name, named.name);
  EXPECT_EQ(decode_course(message + "\n" + replay_on(three_gates(), 40)).course, named);
  EXPECT_EQ(decode_course(message + "\n" + encode_course(three_gates(1))).course, three_gates(1));
  EXPECT_EQ(decode_course(message + "\n" + replay_on(three_gates(1), 30)).fault, Fault::ambiguous);
  EXPECT_EQ(decode_course(message.substr(0, message.size() - 3)).fault, Fault::damaged);
  EXPECT_EQ(decode_course(replay_on({}, 30)).fault, Fault::no_code);
}

}  // namespace
}  // namespace wingbeat::replay
