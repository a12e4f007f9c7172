#include "pilot/difficulty.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wingbeat::pilot {
namespace {

/// A level is settled once finishes or crashes lead by this many, so clear cases take few rounds.
constexpr int deciding_lead = 8;
/// After this many rounds, any lead will do.
constexpr int most_rounds = 63;
/// A course that takes more than some minutes gets fewer rounds: so many ticks of them at each level.
constexpr int most_ticks = 1'600'000;
/// A tick of the real game, with its share of the player's thinking.
constexpr Budget tick_cost = 6;

}  // namespace

DifficultyRater::DifficultyRater(sim::Course course, std::shared_ptr<SafeFlaps> safe)
    : course_(std::move(course)),
      safe_(std::move(safe)),
      world_(course_),
      player_(0, difficulty_errors_ms[0], safe_) {}

bool DifficultyRater::work(Budget& budget) {
  if (!safe_->work(budget)) return false;
  while (!settled() && difficulty() < max_difficulty) {
    for (; !world_.over(); budget -= tick_cost) {
      if (budget <= 0) return false;
      sim::step(world_, player_.wants_flap(world_));
    }
    ++(world_.finished ? finishes_ : crashes_);
    if (settled() && crashes_ > finishes_) {
      ++level_;
      finishes_ = crashes_ = 0;
    }
    if (difficulty() < max_difficulty) start_round();
  }
  return true;
}

bool DifficultyRater::settled() const {
  // An odd number of rounds cannot end in a tie.
  const int rounds = std::min(most_rounds, most_ticks / safe_->corridor().end() | 1);
  return std::abs(finishes_ - crashes_) == deciding_lead || finishes_ + crashes_ == rounds;
}

void DifficultyRater::start_round() {
  world_ = sim::World(course_);
  player_ = SimulatedPlayer(finishes_ + crashes_, difficulty_errors_ms[level_], safe_);
}

}  // namespace wingbeat::pilot
