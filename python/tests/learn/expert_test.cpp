#include "learn/expert.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "learn/course_set.hpp"
#include "pilot/course_proof.hpp"

namespace wingbeat::learn {
namespace {

/// Whether the expert keeps the bird in the air for some more steps, or to the finish.
bool survives(Episode episode, int steps) {
  Expert expert;
  for (int step = 0; step < steps && !episode.over(); ++step) episode.step(expert.wants_flap(episode));
  return !episode.world().crash;
}

/// Whether any actions at all do that. It tries every one.
bool can_survive(const Episode& start, int steps) {
  std::vector<Episode> open{start};
  while (!open.empty()) {
    const Episode episode = open.back();
    open.pop_back();
    if (episode.world().crash) continue;
    if (episode.steps() == start.steps() + steps) return true;
    for (const bool flap : {true, false}) open.emplace_back(episode).step(flap);
  }
  return false;
}

TEST(Expert, TakesOverWhereverThereIsAWayOn) {
  Random random(1);
  int saved = 0;
  int lost = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Episode episode({.frame_skip = 12}, {static_cast<sim::Mode>(trial % sim::mode_count), trial, &ruleset()});
    Expert expert;
    for (int step = random.between(20, 120); step > 0; --step) episode.step(expert.wants_flap(episode));
    for (int step = 0; step < 4 && !episode.over(); ++step) episode.step(random.between(0, 3) == 0);
    if (episode.over()) continue;
    const bool survived = survives(episode, 14);
    EXPECT_EQ(survived, can_survive(episode, 14)) << "trial " << trial;
    ++(survived ? saved : lost);
  }
  EXPECT_GT(saved, 50);
  EXPECT_GT(lost, 5);
}

TEST(Expert, FinishesMadeCoursesThatPassTheirProof) {
  Random random(2);
  int flown = 0;
  for (int trial = 0; flown < 12; ++trial) {
    std::vector<sim::Obstacle> obstacles;
    std::vector<Point> dragonflies;
    for (int index = 0, x = 200; index < 6; ++index, x += random.between(110, 300)) {
      const int top = random.between(40, 220);
      obstacles.push_back(
          {index, x, top, top + random.between(90, 140), static_cast<sim::Layout>(random.between(0, 2))});
      if (index % 2 == 0) dragonflies.push_back({x + 80, top + random.between(0, 100)});
    }
    const sim::Course course =
        sim::make_course(static_cast<sim::Mode>(trial % sim::mode_count), {obstacles, dragonflies});
    if (!pilot::is_passable(course)) continue;
    ++flown;
    Episode episode({}, course);
    for (Expert expert; !episode.over();) episode.step(expert.wants_flap(episode));
    EXPECT_TRUE(episode.world().finished) << "trial " << trial;
    EXPECT_EQ(episode.world().score, std::ssize(obstacles) + std::ssize(dragonflies)) << "trial " << trial;
  }
}

}  // namespace
}  // namespace wingbeat::learn
