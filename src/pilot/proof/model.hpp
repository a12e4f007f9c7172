#pragma once

#include <cstddef>
#include <vector>

#include "pilot/proof/heights.hpp"
#include "pilot/proof/route.hpp"

namespace wingbeat::pilot {

/// A set of birds: the heights for each age. A bird's age is the number of ticks run since its last flap,
/// which fixes its fall speed and whether it may flap. The last age stands for all greater ones too.
struct Birds {
  bool empty() const;
  bool contains(int age, int height) const;
  void intersect(const Birds& other);

  bool operator==(const Birds&) const = default;

  std::vector<Heights> by_age;
};

/// The game run backwards, a set of birds at a time. During a leg, heights count from the top of the gap
/// behind, and `step` is how many pixels lower the gap ahead lies. On the first leg both count from the
/// ceiling.
class Model {
 public:
  /// `rules` must outlive the model.
  explicit Model(const sim::Rules& rules);

  const Route& route() const { return route_; }
  /// Every step that a course may take on this leg.
  Span steps(std::size_t leg) const;
  /// Every bird that is level with a gap, counted from its top.
  Birds all_in_gap() const;

  /// The birds at the start of the leg that can end it in `goal`, which counts from the top of the gap ahead.
  /// `timeline`, if given, receives that set for each moment of the leg, from its start to its end.
  Birds able_to_reach(const Birds& goal, std::size_t leg, int step,
                      std::vector<Birds>* timeline = nullptr) const;

 private:
  /// Where the bird must be both before and after this tick; its sweep stays between the two.
  Span corridor(std::size_t leg, int step, int tick) const;

  const sim::Rules* rules_;
  Route route_;
  std::vector<int> fall_by_age_;  ///< The move that a bird of this age makes if it does not flap.
};

}  // namespace wingbeat::pilot
