#include "pilot/fault_search.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::pilot {

sim::MadeCourse prefix_of(const sim::MadeCourse& course, Prefix prefix) {
  return {{course.obstacles.begin(), course.obstacles.begin() + prefix.obstacles},
          {course.dragonflies.begin(), course.dragonflies.begin() + prefix.dragonflies}};
}

FaultSearch::FaultSearch(sim::Course course)
    : course_(std::move(course)), prefixes_(1), bad_(course_.made->full_score() + 1) {
  const auto& [obstacles, dragonflies] = *course_.made;
  for (Prefix next; std::ssize(prefixes_) < bad_; prefixes_.push_back(next)) {
    const bool obstacle_first = next.dragonflies == std::ssize(dragonflies) ||
                                (next.obstacles < std::ssize(obstacles) &&
                                 obstacles[next.obstacles].x - reach <= dragonflies[next.dragonflies].x);
    ++(obstacle_first ? next.obstacles : next.dragonflies);
  }
  start_next_trial();
}

bool FaultSearch::work(Budget& budget) {
  while (trial_) {
    if (!trial_->work(budget)) return false;
    budget -= trial_->corridor().end();  // For setting up the next.
    judge_trial();
    start_next_trial();
  }
  return true;
}

void FaultSearch::start_next_trial() {
  const auto start = [&](Prefix prefix, int least_end_x) {
    const sim::MadeCourse part = prefix_of(*course_.made, prefix);
    trial_ =
        std::make_shared<SafeFlaps>(Corridor(course_.rules(), part, std::max(part.finish_x(), least_end_x)));
  };
  trial_ = nullptr;
  if (bad_ - good_ > 1) {
    // The fault is nearly always just before `bad_`, so the steps back start small.
    tried_ = std::max(bad_ - stride_, (good_ + bad_) / 2);
    start(prefixes_[tried_], column_of(tried_ + 1));
  } else if (blames_obstacle() && bad_dragonflies_ - good_dragonflies_ > 1) {
    tried_ = good_dragonflies_ < 0
                 ? 0
                 : std::max(bad_dragonflies_ - stride_, (good_dragonflies_ + bad_dragonflies_) / 2);
    start({prefixes_[bad_].obstacles, tried_}, 0);
  }
}

void FaultSearch::judge_trial() {
  const bool passable = trial_->passable();
  if (bad_ - good_ == 1) {
    (passable ? good_dragonflies_ : bad_dragonflies_) = tried_;
    stride_ = passable ? 1 : 2 * stride_;
  } else if (passable) {
    good_ = tried_;
    safe_ = trial_;
  } else {
    // What lies beyond the furthest bird has no part in the failure.
    const int dead_end = trial_->corridor().column_at(trial_->furthest_tick() + 2);
    bad_ = tried_;
    while (bad_ - good_ > 1 && column_of(bad_) > dead_end) --bad_;
    bad_dragonflies_ = prefixes_[bad_].dragonflies;
    stride_ = bad_ < tried_ ? 1 : 2 * stride_;
  }
}

int FaultSearch::column_of(int count) const {
  if (count == std::ssize(prefixes_)) return course_.made->finish_x();
  if (count == 0) return 0;
  const auto [obstacles, dragonflies] = prefixes_[count];
  return obstacles > prefixes_[count - 1].obstacles ? course_.made->obstacles[obstacles - 1].x - reach
                                                    : course_.made->dragonflies[dragonflies - 1].x;
}

bool FaultSearch::blames_obstacle() const {
  return bad_ < std::ssize(prefixes_) && prefixes_[bad_].obstacles > prefixes_[good_].obstacles;
}

std::optional<int> FaultSearch::obstacle() const {
  if (!blames_obstacle() || good_dragonflies_ >= 0) return std::nullopt;
  return prefixes_[good_].obstacles;
}

std::optional<int> FaultSearch::dragonfly() const {
  if (bad_ == std::ssize(prefixes_) || obstacle()) return std::nullopt;
  return blames_obstacle() ? good_dragonflies_ : prefixes_[good_].dragonflies;
}

}  // namespace wingbeat::pilot
