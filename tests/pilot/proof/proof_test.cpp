#include "pilot/proof/proof.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "tests/pilot/air.hpp"

namespace wingbeat::pilot {
namespace {

/// Plays the real game as badly as the proof allows, and lets the real game say which moves keep their air. A
/// slip in the model would show as a bird with no move left, or a point scored at the wrong tick.
class Daredevil {
 public:
  Daredevil(const Model& model, const Proof& proof) : model_(&model), proof_(&proof) {}

  void fly(const sim::Rules& rules, sim::Seed seed, int points) {
    sim::World world(rules, seed);
    age_ = 0;
    for (sim::Obstacle behind{}; world.score < points && !::testing::Test::HasFailure();) {
      fly_leg(world, std::exchange(behind, world.unscored));
    }
  }

  int least_air = sim::field_height;
  int least_wait = sim::ticks_per_second;
  std::set<int> steps_flown;
  std::set<std::pair<int, int>> phases_flown;  ///< Behind and ahead.

 private:
  static int phase_of(const sim::Obstacle& obstacle, const sim::Rules& rules) {
    for (int phase = 0; phase < sim::swing_phases; ++phase) {
      sim::Obstacle tried = obstacle;
      sim::set_swing(tried, rules, phase);
      if (tried.lowest_at == obstacle.lowest_at) return phase;
    }
    ADD_FAILURE() << "a swing that the proof does not know";
    return 0;
  }

  void fly_leg(sim::World& world, const sim::Obstacle& behind) {
    SCOPED_TRACE(::testing::Message()
                 << "seed " << world.terrain.obstacles.seed << ", score " << world.score);
    const int score = world.score;
    const std::size_t leg = model_->route().leg_at(score);
    const int origin = behind.gap_top;
    const int phase_behind = phase_of(behind, world.rules());
    const int phase = phase_of(world.unscored, world.rules());
    const int step = world.unscored.gap_top - origin;
    const auto height = [&](const sim::World& of) {
      return of.bird.centre.y - origin * sim::units_per_pixel;
    };
    ASSERT_TRUE(model_->steps(leg).contains(step));
    ASSERT_EQ(world.bird.centre.x - world.unscored.x * sim::units_per_pixel, model_->route().legs[leg].start);
    ASSERT_TRUE(proof_->safe[leg][phase_behind].contains(age_, height(world)));
    if (leg != 0) steps_flown.insert(step);

    const BirdSet& goal = proof_->safe[model_->route().leg_at(score + 1)][phase];
    model_->trace(goal, leg, {step, phase}, phase_behind, timeline_);
    if (phases_flown.emplace(phase_behind, phase).second) {
      ASSERT_TRUE(timeline_.front() == model_->able_to_reach(goal, leg, {step, phase})[phase_behind]);
    }
    // Always flapping hugs the top of the safe set, and never flapping its bottom.
    const int eagerness = std::array{0, 0, 2, 10, 100, 100}[random_.between(0, 5)];
    for (std::size_t moment = 1; moment < timeline_.size(); ++moment) {
      ASSERT_EQ(world.score, score);
      sim::World flapped = world;
      const Point from = world.bird.pixel();
      sim::step(flapped, true);
      const bool first = world.tick == 0;
      sim::step(world, false);
      const auto stays_safe = [&](const sim::World& next, int age) {
        return !next.crash && testing::air_during_tick(next, from) >= 3 &&
               timeline_[moment].contains(age, height(next));
      };
      const bool may_flap = (first || age_ >= 15) && stays_safe(flapped, 1);
      const bool may_glide = !first && stays_safe(world, age_ + 1);
      ASSERT_TRUE(may_flap || may_glide) << "tick " << world.tick;
      if (may_flap && (!may_glide || random_.between(0, 99) < eagerness)) {
        world = flapped;
        if (!first) least_wait = std::min(least_wait, age_);
        age_ = 0;
      }
      ++age_;
      least_air = std::min(least_air, testing::air_during_tick(world, from));
    }
    ASSERT_EQ(world.score, score + 1);
  }

  const Model* model_;
  const Proof* proof_;
  Random random_{1};
  int age_ = 0;
  std::vector<BirdSet> timeline_;  ///< Kept for its memory.
};

TEST(Proof, HoldsInEveryModeAndItsStrategyFliesTheRealGame) {
  for (const sim::Rules& rules : sim::modes) {
    SCOPED_TRACE(rules.name);
    const Model model(rules);
    const Proof proof = prove(model);
    ASSERT_FALSE(proof.failure) << "wingbeat_prove tells where";

    Daredevil daredevil(model, proof);
    for (sim::Seed seed = 0; seed < 30; ++seed) daredevil.fly(rules, seed, 70);
    EXPECT_EQ(daredevil.least_air, 3);
    EXPECT_EQ(daredevil.least_wait * 1000, 125 * sim::ticks_per_second);
    EXPECT_EQ(std::ssize(daredevil.steps_flown), 2 * rules.max_gap_step + 1);
    EXPECT_EQ(daredevil.phases_flown.size(), rules.max_swing > 0 ? 16U : 1U);
  }
}

/// Where the proof fails for `chimneys` after a change.
Failure failure_with(void (*change)(sim::Rules&)) {
  sim::Rules rules = sim::modes[1];
  change(rules);
  return prove(Model(rules)).failure.value();
}

TEST(Proof, FailsForTightChimneys) {
  const Failure failure = failure_with([](sim::Rules& rules) {
    rules.gap = 100;
    rules.spacing = 120;
  });
  EXPECT_EQ(failure.kind, Failure::Kind::steps_in_conflict);
  EXPECT_EQ(failure.leg, 1U);
}

TEST(Proof, FailsForAGapNarrowerThanTheBird) {
  EXPECT_EQ(failure_with([](sim::Rules& rules) { rules.gap = 30; }).kind, Failure::Kind::step_impossible);
}

TEST(Proof, FailsWhereTheGroundOrTheCeilingNarrowsAGap) {
  EXPECT_EQ(failure_with([](sim::Rules& rules) { rules.max_gap_top = sim::field_height - 30; }).leg, 1U);
  EXPECT_EQ(failure_with([](sim::Rules& rules) { rules.min_gap_top = 30 - rules.gap; }).leg, 1U);
}

TEST(Proof, FailsWhereOnlyTheSwingIsTooMuch) {
  sim::Rules rules = sim::modes[0];
  rules.speed_per_point = 0;
  rules.gap = 84;
  rules.max_gap_step = 10;
  EXPECT_FALSE(prove(Model(rules)).failure);
  rules.still_gaps = 1;
  rules.swing_growth = rules.max_swing = sim::widest_swing;
  EXPECT_TRUE(prove(Model(rules)).failure);
}

TEST(Proof, FailsWhereOnlyTheStartIsUnsafe) {
  // One flap rises further than from the start to the ceiling, though less than the gap is high.
  const Failure failure = failure_with([](sim::Rules& rules) {
    rules.flap_speed = sim::per_second<480>;
    rules.gap = 320;
    rules.min_gap_top = rules.max_gap_top = 40;
  });
  EXPECT_EQ(failure.kind, Failure::Kind::start_unsafe);
}

}  // namespace
}  // namespace wingbeat::pilot
