#include "pilot/proof/model.hpp"

#include <algorithm>

namespace wingbeat::pilot {

bool Birds::empty() const { return std::ranges::all_of(by_age, &Heights::empty); }

bool Birds::contains(int age, int height) const {
  return by_age[std::min(static_cast<std::size_t>(age), by_age.size() - 1)].contains(height);
}

void Birds::intersect(const Birds& other) {
  for (std::size_t age = 0; age < by_age.size(); ++age) by_age[age].intersect(other.by_age[age]);
}

Model::Model(const sim::Rules& rules) : rules_(&rules), route_(rules) {
  // Age 0 is a bird that is about to flap, as at the start.
  fall_by_age_.push_back(sim::next_fall_speed(rules, 0, true));
  while (fall_by_age_.size() <= min_flap_interval || fall_by_age_.back() != rules.max_fall_speed) {
    fall_by_age_.push_back(sim::next_fall_speed(rules, fall_by_age_.back(), false));
  }
}

Span Model::steps(std::size_t leg) const {
  if (leg == 0) return {rules_->min_gap_top, rules_->max_gap_top};
  const int most = std::min(rules_->max_gap_step, rules_->max_gap_top - rules_->min_gap_top);
  return {-most, most};
}

Birds Model::all_in_gap() const {
  return {std::vector(fall_by_age_.size(), Heights(room_between(0, rules_->gap)))};
}

Span Model::corridor(std::size_t leg, int step, int tick) const {
  const Leg& flown = route_.legs[leg];
  const int from = sim::to_pixels(flown.start + tick * flown.speed);
  const int to = sim::to_pixels(flown.start + (tick + 1) * flown.speed);

  Span room = room_between(0, sim::field_height);
  if (leg != 0) {
    // The ceiling and the ground are both as near as they can be to two gaps this step apart.
    const int highest_gap = std::max(rules_->min_gap_top, rules_->min_gap_top - step);
    const int lowest_gap = std::min(rules_->max_gap_top, rules_->max_gap_top - step);
    room = room_between(-highest_gap, sim::field_height - lowest_gap);
    if (comes_near(from, to, -rules_->spacing)) {
      room = common(room, room_between(0, rules_->gap));
    }
  }
  if (comes_near(from, to, 0)) room = common(room, room_between(step, step + rules_->gap));
  return room;
}

Birds Model::able_to_reach(const Birds& goal, std::size_t leg, int step, std::vector<Birds>* timeline) const {
  const int ticks = route_.legs[leg].ticks;
  const std::size_t oldest = fall_by_age_.size() - 1;
  Birds after = goal;
  Birds before = goal;
  for (std::size_t age = 0; age <= oldest; ++age) {
    after.by_age[age].assign_origins(goal.by_age[age], -step * sim::units_per_pixel,
                                     corridor(leg, step, ticks - 1));
  }
  if (timeline) timeline->assign(ticks + 1, after);

  Heights gliding;
  for (int tick = ticks - 1; tick >= 0; --tick) {
    const Span room = corridor(leg, step, tick);
    for (std::size_t age = 0; age <= oldest; ++age) {
      const int fall = fall_by_age_[age];
      const Span bounds = common(room, {room.low - fall, room.high - fall});
      const Heights& next = after.by_age[std::min(age + 1, oldest)];
      if (age < min_flap_interval) {
        before.by_age[age].assign_origins(next, fall, bounds);
      } else {
        gliding.assign_origins(next, fall, bounds);
        before.by_age[age].assign_union(gliding, before.by_age[0]);
      }
    }
    std::swap(before, after);
    if (timeline) (*timeline)[tick] = after;
  }
  return after;
}

}  // namespace wingbeat::pilot
