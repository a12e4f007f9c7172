#include "pilot/proof/proof.hpp"

#include <utility>

namespace wingbeat::pilot {
namespace {

/// Keeps in `safe` only the birds that are `able` to take one more gap, and tells why if none is left.
std::optional<Failure::Kind> narrow(BirdSet& safe, const BirdSet& able, std::size_t leg) {
  if (leg == 0 && !able.contains(0, sim::start_height * sim::units_per_pixel))
    return Failure::Kind::start_unsafe;
  safe.intersect(able);
  if (!safe.empty()) return std::nullopt;
  return able.empty() ? Failure::Kind::step_impossible : Failure::Kind::steps_in_conflict;
}

/// Finds the leg's safe sets from those of the next. Passability is not monotone in the step, so it tries
/// all.
bool work_back(const Model& model, std::size_t leg, Proof& proof) {
  const std::vector<BirdSet>& goals = proof.safe[model.route().leg_at(static_cast<int>(leg) + 1)];
  const Span steps = model.steps(leg);
  std::vector<BirdSet> safe;
  for (int step = steps.low; step <= steps.high; ++step) {
    for (int phase = 0; phase < model.phases(static_cast<int>(leg)); ++phase) {
      const std::vector<BirdSet> able = model.able_to_reach(goals[phase], leg, {step, phase});
      if (safe.empty()) safe = able;
      for (std::size_t behind = 0; behind < safe.size(); ++behind) {
        if (const auto kind = narrow(safe[behind], able[behind], leg)) {
          proof.failure = {*kind, leg, {step, phase}};
          return false;
        }
      }
    }
  }
  proof.safe[leg] = std::move(safe);
  return true;
}

}  // namespace

Proof prove(const Model& model) {
  const Route& route = model.route();
  Proof proof;
  for (int leg = 0; leg < std::ssize(route.legs); ++leg)
    proof.safe.emplace_back(model.phases(leg - 1), model.all_in_gap());
  const auto work_back_to = [&](std::size_t first, std::size_t end) {
    for (std::size_t leg = end; leg-- > first;) {
      if (!work_back(model, leg, proof)) return false;
    }
    return true;
  };

  // Each lap can only shrink the set. Once one changes nothing, the set leads back into itself.
  for (std::vector<BirdSet> assumed; assumed != proof.safe[route.loop_start]; ++proof.laps) {
    assumed = proof.safe[route.loop_start];
    if (!work_back_to(route.loop_start, route.legs.size())) return proof;
  }
  work_back_to(0, route.loop_start);
  return proof;
}

}  // namespace wingbeat::pilot
