#include "pilot/course_proof.hpp"

#include <array>
#include <set>

#include <gtest/gtest.h>

#include "pilot/autopilot.hpp"
#include "replay/flight.hpp"
#include "tests/pilot/air.hpp"
#include "tests/pilot/tricky_course.hpp"
#include "tests/support/made_courses.hpp"

namespace wingbeat::pilot {
namespace {

using sim::Layout;
using testing::three_gates;
using testing::tricky_course;

/// Which of its kind the proof blames, if it blames one of that kind.
std::optional<int> blamed(const sim::Course& course, sim::Kind kind) {
  const std::optional<int> fault = prove_course(course).fault;
  if (!fault || course.made->things()[*fault].kind != kind) return std::nullopt;
  return course.made->index_in_kind(*fault);
}

sim::Course changed(const sim::Course& course, auto change) {
  testing::Lists made = testing::lists_of(*course.made);
  change(made);
  return sim::make_course(course.mode, made);
}

/// Covers most of the way to `end_x` with short zones of any kind, some side by side or a hair apart.
std::vector<sim::Zone> any_zones(Random& random, int end_x) {
  std::vector<sim::Zone> zones;
  for (int x = random.between(0, 1) * random.between(0, 60); x < end_x;) {
    const auto kind = static_cast<sim::ZoneKind>(std::max(0, random.between(-1, 4)));
    zones.push_back({kind, x, random.between(sim::least_zone_width, 110)});
    x = zones.back().right() + random.between(0, 2) * random.between(0, 20);
  }
  return zones;
}

/// Whether the tick that took the bird from `from` to `to` kept the margins. It shares no code with the
/// proof.
bool keeps_margins(const sim::MadeCourse& course, int tick, Point from, Point to) {
  const Rect box = inset(sim::swept_box(from, to), -3);
  if (box.top < 0 || box.top + box.height > sim::field_height) return false;
  for (const sim::Obstacle& obstacle : course.obstacles()) {
    if (box.left >= obstacle.right() || box.left + box.width <= obstacle.x) continue;
    for (const sim::Obstacle& now : {obstacle.at(tick), obstacle.at(tick + 1)}) {
      if (now.layout != Layout::bottom && box.top < now.gap_top) return false;
      if (now.layout != Layout::top && box.top + box.height > now.gap_bottom) return false;
    }
  }
  return std::ranges::none_of(course.dragonflies(), [&](Point dragonfly) {
    return from.x < dragonfly.x && to.x >= dragonfly.x && std::abs(to.y - dragonfly.y) > catch_distance;
  });
}

/// Tries every sequence of flaps, depth first, and never the same flap twice.
bool exhaustive_search_finishes(const sim::Rules& rules, const sim::MadeCourse& course) {
  constexpr int heights = sim::field_height * sim::units_per_pixel;
  const int finish = course.finish_x();
  std::vector<int> columns;
  std::vector<sim::Air> airs;
  for (int x = 0; columns.empty() || columns.back() < finish;
       x += rules.start_speed * airs.back().pace / 100) {
    columns.push_back(sim::to_pixels(x));
    airs.push_back(course.air_at(columns.back()));
  }
  std::vector<bool> seen(heights * columns.size());
  std::vector<std::pair<int, int>> flaps{{0, heights / 2}};
  while (!flaps.empty()) {
    auto [tick, y] = flaps.back();
    flaps.pop_back();
    for (int age = 1, fall_speed = 0;; ++age) {
      const Point from{columns[tick], sim::to_pixels(y)};
      if (age > 1 && airs[tick].down != airs[tick - 1].down) fall_speed = 0;
      fall_speed = sim::next_fall_speed(rules, fall_speed, age == 1);
      y += airs[tick].down * fall_speed + airs[tick].wind;
      const Point to{columns[tick + 1], sim::to_pixels(y)};
      if (!keeps_margins(course, tick++, from, to)) break;
      if (to.x >= finish) return true;
      const std::size_t flap = std::size_t{heights} * tick + y;
      if (age >= 15 && !seen[flap]) flaps.emplace_back(tick, y);
      seen[flap] = seen[flap] || age >= 15;
    }
  }
  return false;
}

void expect_true_flight(const sim::Course& course, const CourseProof& proof) {
  replay::Flight flight({.course = course, .flaps = proof.flight.flaps});
  while (!flight.world().over()) {
    const Point from = flight.world().bird.pixel();
    flight.step();
    const Point to = flight.world().bird.pixel();
    ASSERT_TRUE(keeps_margins(*course.made, flight.world().tick - 1, from, to)) << "at " << to.x;
    if (to.x == from.x) continue;
    ASSERT_LE(proof.usable_air.at(to.x).top, to.y - 16);
    ASSERT_GE(proof.usable_air.at(to.x).bottom, to.y + 16);
  }
  EXPECT_EQ(flight.run(), proof.flight);
  EXPECT_EQ(proof.flight.result.cause, sim::Cause::finish);
  EXPECT_EQ(proof.flight.result.score, course.made->full_score());
  for (std::size_t i = 1; i < proof.flight.flaps.size(); ++i)
    EXPECT_GE(proof.flight.flaps[i] - proof.flight.flaps[i - 1], 15);
}

TEST(CourseProof, EachFlightFinishesInTheRealGameWithEveryDragonflyAndItsMargins) {
  std::array passable{0, 0};  // Without zones, and with.
  for (int seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 1);
    sim::Course course = seed % 10 == 0 ? testing::any_made_course(random, 2, 2)
                                        : tricky_course(random, random.between(1, 8), random.between(0, 4));
    const auto add_zones = [&](testing::Lists& made) {
      made.zones = any_zones(random, made.obstacles.back().right());
    };
    if (seed >= 300) course = changed(course, add_zones);
    const bool checked = is_passable(course);
    const CourseProof proof = prove_course(course);
    ASSERT_EQ(proof.passable, checked);
    ASSERT_EQ(proof.passable, !proof.fault);
    // Zones alone leave a way, so Fix it never has to change one.
    ASSERT_FALSE(proof.fault && course.made->things()[*proof.fault].kind == sim::Kind::zone);
    if (!proof.passable) continue;
    ++passable[course.made->zones().empty() ? 0 : 1];
    expect_true_flight(course, proof);
  }
  EXPECT_GT(passable[0], 90);
  EXPECT_GT(passable[1], 60);
}

TEST(CourseProof, AnExhaustiveSearchAgreesOnTheAnswerAndOnWhatIsAtFault) {
  int impossible = 0;
  for (int seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 2);
    // The search is slow in open air, so the course is a tunnel from as near to the start as can be.
    sim::Course course = changed(tricky_course(random, 3, seed % 3), [&](testing::Lists& made) {
      for (sim::Obstacle& obstacle : made.obstacles) {
        obstacle.x = 64 + obstacle.index * 60;
        obstacle.gap_top = std::max(obstacle.swing, obstacle.gap_top - 40);
      }
      for (int x = 20; Point & dragonfly : made.dragonflies) dragonfly.x = x += random.between(1, 70);
    });
    course.mode = 0;  // It is ten times as slow in `chimneys`, which the next test covers.
    const auto finishes = [&](int obstacles, int dragonflies) {
      testing::Lists part = testing::lists_of(*course.made);
      part.obstacles.resize(obstacles);
      part.dragonflies.resize(dragonflies);
      return exhaustive_search_finishes(course.rules(), part);
    };
    const CourseProof proof = prove_course(course);
    if (const auto obstacle = blamed(course, sim::Kind::obstacle)) {
      EXPECT_TRUE(finishes(*obstacle, 0));
      EXPECT_FALSE(finishes(*obstacle + 1, 0));
    } else if (const auto dragonfly = blamed(course, sim::Kind::dragonfly)) {
      EXPECT_TRUE(finishes(0, *dragonfly));
      EXPECT_FALSE(finishes(3, *dragonfly + 1));
    } else {
      EXPECT_TRUE(finishes(3, seed % 3));
    }
    impossible += proof.passable ? 0 : 1;
  }
  EXPECT_GT(impossible, 7);
  EXPECT_LT(impossible, 23);
}

TEST(CourseProof, AmongZonesTheNarrowestGapThatItPassesIsTheNarrowestThatCanBePassed) {
  for (int seed = 0; seed < 18; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 5);
    const auto mode = static_cast<sim::Mode>(seed % 6 == 0 ? 1 : 0);
    const int top = random.between(150, 220);
    testing::Lists course{{{0, 64, top, top + 30, Layout::pair}}, {}, any_zones(random, 120)};
    sim::Obstacle& gate = course.obstacles[0];
    // Each edge gives way in turn.
    testing::Lists narrower;
    while (!is_passable(sim::make_course(mode, course))) {
      narrower = course;
      ASSERT_GT(gate.gap_top, 0);
      if ((gate.gap_bottom - gate.gap_top) % 2 == 0)
        --gate.gap_top;
      else
        ++gate.gap_bottom;
    }
    expect_true_flight(sim::make_course(mode, course), prove_course(sim::make_course(mode, course)));
    EXPECT_FALSE(exhaustive_search_finishes(sim::modes[mode], narrower));
  }
}

TEST(CourseProof, FlipsCarryABirdThroughATunnelThatIsTooLowForFlaps) {
  testing::Lists course;
  for (int index = 0; index < 12; ++index) {
    course.obstacles.push_back({index, 200 + 52 * index, 160, 233, Layout::pair});
    course.zones.push_back({sim::ZoneKind::flip, 180 + 64 * index, 32});
  }
  const CourseProof proof = prove_course(sim::make_course(0, course));
  ASSERT_TRUE(proof.passable);
  expect_true_flight(proof.flight.course, proof);
  course.zones.clear();
  EXPECT_FALSE(is_passable(sim::make_course(0, course)));
}

TEST(CourseProof, NamesTheZoneWithoutWhichAnObstacleCouldBePassed) {
  testing::Lists course{{{0, 300, 280, 390, Layout::pair}, {1, 500, 10, 120, Layout::pair}}};
  ASSERT_TRUE(is_passable(sim::make_course(0, course)));
  course.zones = {{sim::ZoneKind::lift, 0, 100}, {sim::ZoneKind::fast, 310, 200}};
  CourseProof proof = prove_course(sim::make_course(0, course));
  EXPECT_EQ(proof.fault, 3);
  EXPECT_EQ(proof.zone, 2);
  course.obstacles[1].gap_bottom = 30;
  proof = prove_course(sim::make_course(0, course));
  EXPECT_EQ(proof.fault, 3);
  EXPECT_EQ(proof.zone, std::nullopt);
}

TEST(CourseProof, TheNarrowestGapThatItPassesIsTheNarrowestThatCanBePassed) {
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    testing::Lists course{{{0, 64, 90, 120, Layout::pair}}};
    while (!is_passable(sim::make_course(mode, course))) ASSERT_LT(++course.obstacles[0].gap_bottom, 300);
    EXPECT_TRUE(exhaustive_search_finishes(sim::modes[mode], course));
    expect_true_flight(sim::make_course(mode, course), prove_course(sim::make_course(mode, course)));
    --course.obstacles[0].gap_bottom;
    EXPECT_FALSE(exhaustive_search_finishes(sim::modes[mode], course));
  }
}

TEST(CourseProof, EveryPoseTouchesADragonflyWithinTheCatchDistance) {
  const sim::Course course = three_gates();
  const sim::World world(course);
  for (assets::Pose pose = 0; pose < assets::pose_count; ++pose) {
    // In a fast zone the bird may be one column past it.
    for (const int x : {0, 1}) {
      for (int y = -catch_distance; y <= catch_distance; ++y)
        EXPECT_TRUE(world.terrain.touches_dragonfly(pose, {x, y}, {x, y}, {0, 0})) << int{pose} << " " << y;
    }
  }
}

TEST(CourseProof, ADragonflyAtTheStartIsCaughtOrBlamed) {
  const auto with = [](Point at) {
    return changed(three_gates(), [&](testing::Lists& made) { made.dragonflies = {at}; });
  };
  EXPECT_EQ(prove_course(with({0, 200 + catch_distance})).flight.result.score, 4);
  EXPECT_EQ(blamed(with({0, 20}), sim::Kind::dragonfly), 0);
}

TEST(CourseProof, AHalfObstacleIsOpenOnItsOtherSide) {
  const auto slit = [](Layout layout) { return sim::make_course(0, {{{0, 300, 200, 201, layout}}}); };
  EXPECT_FALSE(is_passable(slit(Layout::pair)));
  EXPECT_TRUE(is_passable(slit(Layout::top)));
  EXPECT_TRUE(is_passable(slit(Layout::bottom)));
}

TEST(CourseProof, NamesTheFirstFaultAndEndsTheAirThere) {
  sim::Course course =
      changed(three_gates(), [](testing::Lists& made) { made.obstacles[2].gap_bottom = 120; });
  EXPECT_EQ(blamed(course, sim::Kind::obstacle), 2);
  EXPECT_EQ(prove_course(course).usable_air.size(), 700U);
  course = changed(course, [](testing::Lists& made) { made.dragonflies[0] = {326, 30}; });
  EXPECT_EQ(blamed(course, sim::Kind::dragonfly), 0);
  EXPECT_EQ(prove_course(course).usable_air.size(), 327U);
}

TEST(CourseProof, BlamesADragonflyThatLuresTheBirdIntoAnEasyObstacle) {
  const auto lure = [](testing::Lists& made) { made.dragonflies = {{200, 200}, {470, 25}, {474, 25}}; };
  EXPECT_EQ(blamed(changed(three_gates(), lure), sim::Kind::dragonfly), 1);
}

TEST(CourseProof, DragonfliesThatOnlyOneClimbCatchesCostLittleWorkAndTenTimesAsManyAtMostTenTimesThat) {
  const auto slices_for = [](int pairs, bool shut) {
    testing::Lists course;
    for (int x = 600; x <= 600 * pairs; x += 600) {
      course.obstacles.push_back({0, x - 300, 0, shut && x == 600 * pairs ? 10 : 400, Layout::pair});
      course.dragonflies.insert(course.dragonflies.end(), {{x, 300}, {x + 8, 235}});
    }
    CourseProver prover(sim::make_course(1, course));
    int slices = 0;
    for (; !prover.decided(); ++slices) prover.work();
    EXPECT_EQ(prover.proof().passable, !shut);
    return slices;
  };
  const int one = slices_for(1, false);
  EXPECT_LE(one, 6);
  EXPECT_LE(slices_for(10, false), 10 * one);
  EXPECT_LE(slices_for(10, true), 20 * one);
}

TEST(CourseProof, DifficultyRisesAsGapsNarrow) {
  std::vector<int> difficulties;
  for (int gap = 220; gap >= 84; gap -= 8) {
    testing::Lists course;
    for (int index = 0; index < 12; ++index) {
      const int top = 180 - gap / 2 + index % 2 * 40;
      course.obstacles.push_back({index, 300 + 180 * index, top, top + gap, Layout::pair});
    }
    difficulties.push_back(prove_course(sim::make_course(0, course)).difficulty);
  }
  EXPECT_TRUE(std::ranges::is_sorted(difficulties)) << ::testing::PrintToString(difficulties);
  EXPECT_EQ(std::set(difficulties.begin(), difficulties.end()), (std::set{1, 2, 3, 4, 5}));
}

TEST(CourseProof, ADragonflyThatIsHardToCatchLeavesTheDifficultyAsItIs) {
  const auto beside_the_pipes = [](testing::Lists& made) {
    made.dragonflies = {{326, 98}, {526, 282}, {726, 98}};
  };
  const CourseProof proof = prove_course(changed(three_gates(), beside_the_pipes));
  ASSERT_TRUE(proof.passable);
  EXPECT_EQ(proof.difficulty, prove_course(three_gates()).difficulty);
}

TEST(SimulatedPlayer, WithoutErrorFinishesEveryPassableCourse) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed, 4);
    const sim::Course course = tricky_course(random, 5, 0);
    if (!is_passable(course)) continue;
    sim::World world(course);
    for (SimulatedPlayer player(0, 0); !world.over();) sim::step(world, player.wants_flap(world));
    EXPECT_TRUE(world.finished) << seed;
  }
}

TEST(CourseProof, TheFlightKeepsToTheMiddleOfWideGaps) {
  const sim::Course course = changed(three_gates(), [](testing::Lists& made) { made.dragonflies.clear(); });
  for (replay::Flight flight(prove_course(course).flight); !flight.world().over();) {
    const Point from = flight.world().bird.pixel();
    flight.step();
    ASSERT_GE(testing::air_during_tick(flight.world(), from), 35);
  }
}

TEST(CourseProof, TheAutopilotFliesTheProofsFlight) {
  Autopilot autopilot;
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    replay::Flight flight({.course = three_gates(mode)});
    for (; !flight.world().over(); flight.step()) {
      if (autopilot.wants_flap(flight.world())) flight.flap();
    }
    EXPECT_EQ(flight.run(), prove_course(three_gates(mode)).flight);
  }
}

}  // namespace
}  // namespace wingbeat::pilot
