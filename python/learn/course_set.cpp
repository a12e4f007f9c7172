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
    if (list_[place].made) {
      has_made_courses_ = true;
    } else {
      place_of_seed_.emplace(list_[place].seed, place);
    }
  }
}

CourseKey CourseSet::key_at(std::int64_t place) const {
  if (has_made_courses_) return place;
  return list_.empty() ? first_ + place * stride_ : list_[place].seed;
}

CourseKey CourseSet::draw(std::uint64_t bits) const {
  return key_at(static_cast<std::int64_t>(bits % static_cast<std::uint64_t>(count_)));
}

CourseKey CourseSet::choose(sim::Seed seed) const {
  if (has_every_seed_) return seed;
  if (const auto listed = place_of_seed_.find(seed); listed != place_of_seed_.end())
    return key_at(listed->second);
  const std::int64_t place = (seed - first_) / stride_;
  if (list_.empty() && place >= 0 && place < count_ && key_at(place) == seed) return seed;
  return key_at((seed % count_ + count_) % count_);
}

sim::Course CourseSet::course(CourseKey key) const {
  return has_made_courses_ ? list_[key] : sim::Course{mode_, key, &ruleset()};
}

}  // namespace wingbeat::learn
