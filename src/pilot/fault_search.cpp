#include "pilot/fault_search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace wingbeat::pilot {

sim::MadeCourse prefix_of(const sim::MadeCourse& course, int count) {
  return std::vector(course.things().begin(), course.things().begin() + count);
}

FaultSearch::FaultSearch(sim::Course course) : course_(std::move(course)), bad_(size() + 1) {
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
  trial_ = nullptr;
  if (bad_ - good_ > 1) {
    // The fault is nearly always just before `bad_`, so the steps back start small.
    tried_ = std::max(bad_ - stride_, (good_ + bad_) / 2);
    start_trial(tried_, sim::max_dragonflies, column_of(tried_ + 1));
  } else if (may_blame_dragonflies() && bad_dragonflies_ - good_dragonflies_ > 1) {
    tried_ = good_dragonflies_ < 0
                 ? 0
                 : std::max(bad_dragonflies_ - stride_, (good_dragonflies_ + bad_dragonflies_) / 2);
    start_trial(bad_, tried_, 0);
  }
}

void FaultSearch::start_trial(int count, int dragonflies, int least_end_x) {
  std::vector<sim::Thing> part;
  int end_x = least_end_x;
  for (int index = 0; const sim::Thing& thing : course_.made->things()) {
    const bool in_prefix = index++ < count;
    if (thing.kind == sim::Kind::zone) {
      // Zones ask nothing of the bird, but decide how it flies past the rest.
      part.push_back(thing);
    } else if (in_prefix && (thing.kind != sim::Kind::dragonfly || dragonflies-- > 0)) {
      part.push_back(thing);
      end_x = std::max(end_x, thing.right() + sim::MadeCourse::run_out);
    }
  }
  trial_ = std::make_shared<SafeFlaps>(Corridor(course_.rules(), std::move(part), end_x));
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
    bad_dragonflies_ = static_cast<int>(prefix_of(*course_.made, bad_).dragonflies().size());
    stride_ = bad_ < tried_ ? 1 : 2 * stride_;
  }
}

int FaultSearch::column_of(int count) const {
  if (count > size()) return course_.made->finish_x();
  if (count == 0) return 0;
  const sim::Thing& thing = course_.made->things()[count - 1];
  return thing.kind == sim::Kind::obstacle ? thing.x - reach : thing.x;
}

bool FaultSearch::may_blame_dragonflies() const {
  return bad_ <= size() && course_.made->things()[good_].kind != sim::Kind::dragonfly;
}

std::optional<int> FaultSearch::fault() const {
  if (bad_ > size()) return std::nullopt;
  if (good_dragonflies_ < 0) return good_;
  return course_.made->index_of(sim::Thing::dragonfly(course_.made->dragonflies()[good_dragonflies_]));
}

}  // namespace wingbeat::pilot
