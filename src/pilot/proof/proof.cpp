#include "pilot/proof/proof.hpp"

#include <utility>

namespace wingbeat::pilot {
namespace {

/// Finds the leg's safe set from that of the next. Passability is not monotone in the step, so it tries all.
bool work_back(const Model& model, std::size_t leg, const Birds& goal, Proof& proof) {
  const Span steps = model.steps(leg);
  Birds safe;
  for (int step = steps.low; step <= steps.high; ++step) {
    const Birds able = model.able_to_reach(goal, leg, step);
    if (step == steps.low) safe = able;
    safe.intersect(able);
    if (leg == 0 && !able.contains(0, sim::start_height * sim::units_per_pixel)) {
      proof.failure = {Failure::Kind::start_unsafe, leg, step};
    } else if (safe.empty()) {
      proof.failure = {able.empty() ? Failure::Kind::step_impossible : Failure::Kind::steps_in_conflict, leg,
                       step};
    }
    if (proof.failure) return false;
  }
  proof.safe[leg] = std::move(safe);
  return true;
}

}  // namespace

Proof prove(const Model& model, void (*progress)(const Model&, std::size_t)) {
  const Route& route = model.route();
  Proof proof{.safe = std::vector(route.legs.size(), model.all_in_gap())};
  const auto work_back_to = [&](std::size_t first, std::size_t end) {
    for (std::size_t leg = end; leg-- > first;) {
      if (progress) progress(model, leg);
      const Birds& goal = proof.safe[route.leg_at(static_cast<int>(leg) + 1)];
      if (!work_back(model, leg, goal, proof)) return false;
    }
    return true;
  };

  // Each lap can only shrink the set. Once one changes nothing, the set leads back into itself.
  for (Birds assumed; assumed != proof.safe[route.loop_start]; ++proof.laps) {
    assumed = proof.safe[route.loop_start];
    if (!work_back_to(route.loop_start, route.legs.size())) return proof;
  }
  work_back_to(0, route.loop_start);
  return proof;
}

}  // namespace wingbeat::pilot
