#include "pilot/proof/model.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace wingbeat::pilot {
namespace {

/// The same birds, with heights that count from `pixels` further up.
BirdSet counted_from_above(const BirdSet& birds, int pixels) {
  constexpr Span anywhere{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
  BirdSet moved = birds;
  for (std::size_t age = 0; age < birds.by_age.size(); ++age)
    moved.by_age[age].assign_origins(birds.by_age[age], -pixels * sim::units_per_pixel, anywhere);
  return moved;
}

}  // namespace

bool BirdSet::empty() const { return std::ranges::all_of(by_age, &HeightSet::empty); }

bool BirdSet::contains(int age, int height) const {
  return by_age[std::min(static_cast<std::size_t>(age), by_age.size() - 1)].contains(height);
}

void BirdSet::intersect(const BirdSet& other) {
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

int Model::phases(int index) const { return sim::swing_of(*rules_, index) == 0 ? 1 : sim::swing_phases; }

BirdSet Model::all_in_gap() const {
  const HeightSet level(clear_heights_between(-rules_->max_swing, rules_->gap + rules_->max_swing));
  return {std::vector(fall_by_age_.size(), level)};
}

std::vector<Span> Model::corridor(std::size_t leg, Gap ahead, int phase_behind) const {
  const Leg& flown = route_.legs[leg];
  const int first_x = sim::ObstacleSequence{.rules = rules_, .seed = 0}.first().x;
  const auto obstacle = [&](int index, int gap_top, int phase) {
    sim::Obstacle made{index, first_x + index * rules_->spacing, gap_top, gap_top + rules_->gap,
                       sim::Layout::pair};
    sim::set_swing(made, *rules_, phase);
    return made;
  };
  std::vector obstacles{obstacle(static_cast<int>(leg), ahead.step, ahead.phase)};
  Span field = clear_heights_between(0, sim::field_height);
  if (leg != 0) {
    obstacles.push_back(obstacle(static_cast<int>(leg) - 1, 0, phase_behind));
    // The ceiling and the ground are both as near as they can be to two gaps this step apart.
    const int highest_gap = std::max(rules_->min_gap_top, rules_->min_gap_top - ahead.step);
    const int lowest_gap = std::min(rules_->max_gap_top, rules_->max_gap_top - ahead.step);
    field = clear_heights_between(-highest_gap, sim::field_height - lowest_gap);
  }

  std::vector<Span> rooms(flown.ticks, field);
  int x = obstacles.front().x * sim::units_per_pixel + flown.start;
  for (Span& room : rooms) {
    // Where gaps swing, the speed is constant, so the place tells the tick.
    const int tick = x / flown.speed;
    for (const sim::Obstacle& each : obstacles) {
      if (comes_near(sim::to_pixels(x), sim::to_pixels(x + flown.speed), each.x))
        room = intersection(room, clear_heights_in(each, tick));
    }
    x += flown.speed;
  }
  return rooms;
}

void Model::step_back(const BirdSet& after, Span room, BirdSet& before) const {
  const std::size_t oldest = fall_by_age_.size() - 1;
  before.by_age.resize(oldest + 1);
  HeightSet gliding;
  for (std::size_t age = 0; age <= oldest; ++age) {
    const int fall = fall_by_age_[age];
    const Span bounds = intersection(room, {room.low - fall, room.high - fall});
    const HeightSet& next = after.by_age[std::min(age + 1, oldest)];
    if (age < min_flap_interval) {
      before.by_age[age].assign_origins(next, fall, bounds);
    } else {
      gliding.assign_origins(next, fall, bounds);
      before.by_age[age].assign_union(gliding, before.by_age[0]);
    }
  }
}

void Model::rewind(BirdSet& birds, std::span<const Span> rooms) const {
  BirdSet before;
  for (const Span room : std::views::reverse(rooms)) {
    step_back(birds, room, before);
    std::swap(before, birds);
  }
}

std::vector<BirdSet> Model::able_to_reach(const BirdSet& goal, std::size_t leg, Gap ahead) const {
  // The gap behind only matters until the bird is clear of it, so all its phases share the rest of the leg.
  const Leg& flown = route_.legs[leg];
  const auto leaving =
      static_cast<std::size_t>(std::min(reach * sim::units_per_pixel / flown.speed + 1, flown.ticks));
  BirdSet clear = counted_from_above(goal, ahead.step);
  rewind(clear, std::span<const Span>(corridor(leg, ahead, 0)).subspan(leaving));

  std::vector<BirdSet> able(phases(static_cast<int>(leg) - 1), clear);
  for (int phase = 0; BirdSet & birds : able)
    rewind(birds, std::span<const Span>(corridor(leg, ahead, phase++)).first(leaving));
  return able;
}

void Model::trace(const BirdSet& goal, std::size_t leg, Gap ahead, int phase_behind,
                  std::vector<BirdSet>& moments) const {
  const std::vector<Span> rooms = corridor(leg, ahead, phase_behind);
  moments.resize(rooms.size() + 1);
  moments.back() = counted_from_above(goal, ahead.step);
  for (std::size_t tick = rooms.size(); tick-- > 0;) step_back(moments[tick + 1], rooms[tick], moments[tick]);
}

}  // namespace wingbeat::pilot
