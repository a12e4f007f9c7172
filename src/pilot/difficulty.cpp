#include "pilot/difficulty.hpp"

#include <utility>

namespace wingbeat::pilot {
namespace {

/// A level is settled by the best of 31 rounds.
constexpr int majority = 16;
/// A tick of the real game, with its share of the player's thinking.
constexpr Budget tick_cost = 6;

}  // namespace

DifficultyRater::DifficultyRater(sim::CourseId course, std::shared_ptr<SafeFlaps> safe)
    : course_(std::move(course)),
      safe_(std::move(safe)),
      world_(course_),
      player_(0, difficulty_errors_ms[0], safe_) {}

bool DifficultyRater::work(Budget& budget) {
  if (!safe_->work(budget)) return false;
  while (finishes_ < majority && difficulty() < max_difficulty) {
    for (; !world_.over(); budget -= tick_cost) {
      if (budget <= 0) return false;
      sim::step(world_, player_.wants_flap(world_));
    }
    ++(world_.finished ? finishes_ : crashes_);
    if (crashes_ == majority) {
      ++level_;
      finishes_ = crashes_ = 0;
    }
    if (difficulty() < max_difficulty) start_round();
  }
  return true;
}

void DifficultyRater::start_round() {
  world_ = sim::World(course_);
  player_ = SimulatedPlayer(finishes_ + crashes_, difficulty_errors_ms[level_], safe_);
}

}  // namespace wingbeat::pilot
