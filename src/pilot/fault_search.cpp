#include "pilot/fault_search.hpp"

#include <algorithm>
#include <utility>

#include "pilot/flap_choice.hpp"

namespace wingbeat::pilot {

FaultSearch::FaultSearch(sim::Course course)
    : course_(std::move(course)), things_{.bad = size() + 1}, tried_(size()) {
  start_trial(tried_, sim::max_dragonflies, column_of(tried_));
}

bool FaultSearch::work(Budget& budget) {
  while (stage_ != Stage::done) {
    if (!trial_->work(budget)) return false;
    budget -= 4 * Budget{trial_->corridor().end()};  // For its flight, and for setting up the next.
    judge_trial();
    start_next_trial();
  }
  return true;
}

void FaultSearch::start_next_trial() {
  if (stage_ == Stage::things && things_.settled()) {
    stage_ = Stage::dragonflies;
    const std::vector<sim::Thing>& things = course_.made->things();
    if (fault() && things[things_.good].kind != sim::Kind::dragonfly) {
      dragonflies_.bad = static_cast<int>(std::ranges::count(things.begin(), things.begin() + things_.good,
                                                             sim::Kind::dragonfly, &sim::Thing::kind));
    }
  }
  if (stage_ == Stage::dragonflies && dragonflies_.settled()) {
    zone_ = last_zone();
    stage_ = zone_ ? Stage::zone : Stage::safe_flaps;
  }
  if (stage_ == Stage::things) {
    tried_ = (things_.good + things_.bad) / 2;
    start_trial(tried_, sim::max_dragonflies, column_of(tried_));
  } else if (stage_ == Stage::dragonflies) {
    tried_ = dragonflies_.good < 0 ? 0 : (dragonflies_.good + dragonflies_.bad) / 2;
    start_trial(things_.bad, tried_, 0);
  } else if (stage_ == Stage::zone) {
    start_trial(things_.bad, sim::max_dragonflies, 0);
  } else {
    trial_ = safe_;
    trial_->set_shortcuts({});
  }
}

void FaultSearch::start_trial(int count, int dragonflies, int least_end_x) {
  const std::vector<sim::Thing>& things = course_.made->things();
  std::vector<sim::Thing> part;
  int end_x = least_end_x;
  for (int index = 0; index < size(); ++index) {
    const sim::Thing& thing = things[index];
    if (thing.kind == sim::Kind::zone) {
      // Zones ask nothing of the bird, but decide how it flies past the rest.
      if (index != zone_) part.push_back(thing);
    } else if (index < count && (thing.kind != sim::Kind::dragonfly || dragonflies-- > 0)) {
      part.push_back(thing);
      end_x = std::max(end_x, thing.right() + sim::MadeCourse::run_out);
    }
  }
  trial_ = std::make_shared<SafeFlaps>(Corridor(course_.rules(), std::move(part), end_x));
  if (flight_.empty()) return;
  // Up to the first thing that is new to it, the last flight is one through this trial too.
  const int new_x = things[std::min(things_.good, zone_.value_or(size()))].x;
  const std::int32_t new_tick = trial_->corridor().tick_at(new_x - reach) - 1;
  trial_->set_shortcuts({flight_.begin(), std::ranges::lower_bound(flight_, new_tick, {}, &Flap::tick)});
}

void FaultSearch::judge_trial() {
  const std::optional<Flap>& entry = trial_->entry();
  if (stage_ == Stage::things) {
    (entry ? things_.good : things_.bad) = tried_;
    if (!entry) return;
    safe_ = trial_;
    if (things_.good == size()) return;
    std::erase_if(flight_, [&](Flap flap) { return flap.tick >= entry->tick; });
    for (const Flap flap : comfortable_flight(*safe_, *entry)) flight_.push_back(flap);
  } else if (stage_ == Stage::dragonflies) {
    (entry ? dragonflies_.good : dragonflies_.bad) = tried_;
  } else if (stage_ == Stage::zone) {
    if (!entry) zone_.reset();
    stage_ = Stage::safe_flaps;
  } else {
    stage_ = Stage::done;
  }
}

int FaultSearch::column_of(int index) const {
  if (index == size()) return course_.made->finish_x();
  const sim::Thing& thing = course_.made->things()[index];
  return thing.kind == sim::Kind::obstacle ? thing.x - reach : thing.x;
}

std::optional<int> FaultSearch::last_zone() const {
  // A zone further back than this has no part in a fault.
  constexpr int lasting = 240;
  if (!fault()) return std::nullopt;
  const sim::Thing& last = course_.made->things()[things_.good];
  std::optional<int> found;
  for (const sim::Zone& zone : course_.made->zones()) {
    if (zone.x < last.right() && zone.right() + lasting > last.x)
      found = course_.made->index_of(sim::Thing::of(zone));
  }
  return found;
}

std::optional<int> FaultSearch::fault() const {
  if (things_.bad > size()) return std::nullopt;
  if (dragonflies_.good < 0) return things_.good;
  return course_.made->index_of(sim::Thing::dragonfly(course_.made->dragonflies()[dragonflies_.good]));
}

}  // namespace wingbeat::pilot
