#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "sim/course.hpp"

namespace wingbeat::learn {

/// The rules of Wingbeat-v0. Newer ones need a new name, so that published results stay comparable.
const sim::Ruleset& ruleset();

/// The courses that an environment flies.
class CourseSet {
 public:
  /// Every endless course of a mode. It draws only seeds from 2^32 up, which people do not pick by hand.
  explicit CourseSet(sim::Mode mode);
  /// The `count` seeds from `first`, `stride` apart. There must be at least one.
  CourseSet(sim::Mode mode, sim::Seed first, std::int64_t stride, std::int64_t count);
  /// At least one course, endless or made. One that comes twice is drawn twice as often.
  explicit CourseSet(std::vector<sim::Course> courses);

  /// The course at a place in the set, counting round.
  sim::Course at(std::int64_t place) const;
  /// The course that 64 random bits pick.
  sim::Course draw(std::uint64_t bits) const;
  /// The course of `reset(seed=seed)`: that seed's if the set has it, and otherwise the one at that place.
  sim::Course choose(sim::Seed seed) const;
  /// Empty for a range of seeds.
  std::span<const sim::Course> listed() const { return list_; }

 private:
  sim::Course endless(sim::Seed seed) const { return {mode_, seed, &ruleset()}; }

  sim::Mode mode_;
  bool has_every_seed_ = false;
  sim::Seed first_ = 0;
  std::int64_t stride_ = 1;
  std::int64_t count_;
  std::vector<sim::Course> list_;
  std::unordered_map<sim::Seed, std::int64_t> place_of_seed_;
};

}  // namespace wingbeat::learn
