#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "pilot/proof/heights.hpp"
#include "pilot/proof/route.hpp"

namespace wingbeat::pilot {

/// A set of birds: the heights for each age. A bird's age is the number of ticks run since its last flap,
/// which fixes its fall speed and whether it may flap. The last age stands for all greater ones too.
struct BirdSet {
  bool empty() const;
  bool contains(int age, int height) const;
  void intersect(const BirdSet& other);

  bool operator==(const BirdSet&) const = default;

  std::vector<HeightSet> by_age;
};

/// What a seed decides about the obstacle at the end of a leg.
struct Gap {
  int step;   ///< How many pixels lower it rests than the gap behind, or on the first leg than the ceiling.
  int phase;  ///< Of its swing; 0 if it stands still.
};

/// The game run backwards, a set of birds at a time. During a leg, heights count from where the top of the
/// gap behind rests, or on the first leg from the ceiling.
class Model {
 public:
  /// `rules` must outlive the model.
  explicit Model(const sim::Rules& rules);

  const Route& route() const { return route_; }
  /// Every step that a course may take on this leg.
  Span steps(std::size_t leg) const;
  /// How many phases the swing of the obstacle with this index may have.
  int phases(int index) const;
  /// Every bird that may be level with a gap, counted from where its top rests.
  BirdSet all_in_gap() const;

  /// For each phase of the gap behind, the birds at the start of the leg that can end it in `goal`, which
  /// counts from the gap ahead.
  std::vector<BirdSet> able_to_reach(const BirdSet& goal, std::size_t leg, Gap ahead) const;
  /// Fills `moments` with the set of `able_to_reach` for one phase, at each moment of the leg from its start
  /// to its end.
  void trace(const BirdSet& goal, std::size_t leg, Gap ahead, int phase_behind,
             std::vector<BirdSet>& moments) const;

 private:
  /// For each tick of the leg, where the bird must be both before and after it; its sweep stays between the
  /// two.
  std::vector<Span> corridor(std::size_t leg, Gap ahead, int phase_behind) const;
  /// Makes `before` the birds that one tick within `room` can take into `after`.
  void step_back(const BirdSet& after, Span room, BirdSet& before) const;
  /// Turns `birds` into those that can get there through these `rooms`, one for each tick.
  void rewind(BirdSet& birds, std::span<const Span> rooms) const;

  const sim::Rules* rules_;
  Route route_;
  std::vector<int> fall_by_age_;  ///< The move that a bird of this age makes if it does not flap.
};

}  // namespace wingbeat::pilot
