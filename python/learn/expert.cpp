#include "learn/expert.hpp"

#include <array>
#include <utility>

namespace wingbeat::learn {
namespace {

/// A plan reaches this far ahead, and is made anew long before it runs out.
constexpr int ticks_ahead = 5 * sim::ticks_per_second;
constexpr int ticks_between_plans = 2 * sim::ticks_per_second;

struct Ambition {
  bool keeps_clear;
  bool catches_dragonflies;
  int grain;
};

constexpr int coarse = 2 * sim::units_per_pixel;
/// The expert takes the first that it can meet.
constexpr std::array<Ambition, 5> ambitions{{{true, true, coarse},
                                             {false, true, coarse},
                                             {true, false, coarse},
                                             {false, false, coarse},
                                             {false, false, coarse / 8}}};

}  // namespace

bool Expert::wants_flap(const Episode& episode) {
  const sim::World& world = episode.world();
  if (episode.over() || world.over()) return false;
  const int frame_skip = episode.frame_skip();

  const std::int32_t done = episode.steps() - first_step_;
  const bool on_plan = done >= 0 && done < std::ssize(plan_.moves) && plan_.moves[done].starts_at(world) &&
                       course_ == episode.course();
  if (on_plan && episode.steps() < replan_at_) return plan_.moves[done].flap;

  plan_.moves.erase(plan_.moves.begin(), on_plan ? plan_.moves.begin() + done : plan_.moves.end());
  plan_.finishes = false;
  course_ = episode.course();
  first_step_ = episode.steps();
  replan_at_ = first_step_ + ticks_between_plans / frame_skip;
  const int steps = ticks_ahead / frame_skip;
  const bool has_dragonflies = course_.made && world.dragonflies_behind < course_.made->dragonflies().size();
  for (const auto [keeps_clear, catches_dragonflies, grain] : ambitions) {
    if (catches_dragonflies && !has_dragonflies) continue;
    pilot::Plan found = pilot::find_plan(world, {.steps = steps,
                                                 .step_ticks = frame_skip,
                                                 .keeps_clear = keeps_clear,
                                                 .catches_dragonflies = catches_dragonflies,
                                                 .grain = grain});
    if (found.finishes || found.moves.size() > plan_.moves.size()) plan_ = std::move(found);
    if (plan_.finishes || std::ssize(plan_.moves) == steps) break;
  }
  return !plan_.moves.empty() && plan_.moves.front().flap;
}

}  // namespace wingbeat::learn
