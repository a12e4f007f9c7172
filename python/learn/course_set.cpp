#include "learn/course_set.hpp"

#include <utility>

namespace wingbeat::learn {
namespace {

constexpr sim::Seed least_drawn_seed = sim::Seed{1} << 32;

}  // namespace

const sim::Ruleset& ruleset() { return sim::rulesets().front(); }

CourseSet::CourseSet(sim::Mode mode)
    : CourseSet(mode, least_drawn_seed, 1, sim::max_seed - least_drawn_seed + 1) {
  has_every_seed_ = true;
}

CourseSet::CourseSet(sim::Mode mode, sim::Seed first, std::int64_t stride, std::int64_t count)
    : mode_(mode), first_(first), stride_(stride), count_(count) {}

CourseSet::CourseSet(std::vector<sim::Course> courses)
    : mode_(courses.front().mode), count_(std::ssize(courses)), list_(std::move(courses)) {
  for (std::int64_t place = 0; place < count_; ++place) {
    if (!list_[place].made) place_of_seed_.emplace(list_[place].seed, place);
  }
}

sim::Course CourseSet::at(std::int64_t place) const {
  if (place < 0 || place >= count_) place = (place % count_ + count_) % count_;
  return list_.empty() ? endless(first_ + place * stride_) : list_[place];
}

sim::Course CourseSet::draw(std::uint64_t bits) const {
  return at(static_cast<std::int64_t>(bits % static_cast<std::uint64_t>(count_)));
}

sim::Course CourseSet::choose(sim::Seed seed) const {
  if (has_every_seed_) return endless(seed);
  if (const auto found = place_of_seed_.find(seed); found != place_of_seed_.end()) return at(found->second);
  const std::int64_t place = (seed - first_) / stride_;
  return at(list_.empty() && at(place).seed == seed ? place : seed);
}

}  // namespace wingbeat::learn
