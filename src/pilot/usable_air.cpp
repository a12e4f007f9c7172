#include "pilot/usable_air.hpp"

#include <utility>

namespace wingbeat::pilot {

UsableAir::UsableAir(std::shared_ptr<const SafeFlaps> safe)
    : safe_(std::move(safe)), heights_(safe_->corridor().end() + 1) {
  const int start = safe_->corridor().start_height();
  heights_[0].flapping = heights_[0].flying = {start, start};
}

bool UsableAir::work(Budget& budget) {
  for (; tick_ < safe_->corridor().end(); ++tick_) {
    if (budget <= 0) return false;
    const Heights heights = heights_[tick_];
    budget -= follow(true, heights.flapping) + follow(false, heights.resting);
  }
  return true;
}

int UsableAir::follow(bool flap, Span from) {
  if (from.empty()) return 0;
  const Corridor& corridor = safe_->corridor();
  landings_.clear();
  const int ticks = corridor.for_each_landing(tick_, flap, from, [&](Corridor::Landing landing) {
    landing.alive = intersection(landing.alive, shifted(safe_->at(landing).hull(), -landing.drop));
    if (landing.alive.empty()) return true;
    Heights& then = heights_[landing.tick];
    then.flapping = hull(then.flapping, shifted(landing.alive, landing.drop));
    if (landing.at_turn) then.resting = then.flapping;
    landings_.push_back(landing);
    return true;
  });
  // A bird that makes a landing has flown the arc up to there.
  for (std::size_t index = landings_.size(); index-- > 1;)
    landings_[index - 1].alive = hull(landings_[index - 1].alive, landings_[index].alive);
  for (Corridor::Arc arc(corridor, tick_, flap); const Corridor::Landing& landing : landings_) {
    while (arc.tick < landing.tick) {
      arc.fly();
      Span& flying = heights_[arc.tick].flying;
      flying = hull(flying, shifted(landing.alive, arc.drop));
    }
  }
  return ticks;
}

std::vector<Rows> UsableAir::columns(int end_x) const {
  constexpr int half = assets::bird_size / 2;
  const Corridor& corridor = safe_->corridor();
  std::vector<Rows> columns(end_x + 1);
  for (int x = 0; Rows & rows : columns) {
    const Span heights = corridor.to_units(heights_[corridor.tick_at(x++)].flying);
    rows = {sim::to_pixels(heights.low) - half, sim::to_pixels(heights.high) + half};
  }
  return columns;
}

}  // namespace wingbeat::pilot
