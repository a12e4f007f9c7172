#include "pilot/coach.hpp"

#include <algorithm>
#include <cstdlib>

#include "pilot/clearance.hpp"

namespace wingbeat::pilot {
namespace {

using Kind = Advice::Kind;

constexpr int ticks_per_thought = 4000;
/// How long before the crash a change may lie.
constexpr int look_back = 3 * sim::ticks_per_second;
/// Ticks of the path before the change.
constexpr int lead_in = 20;
/// Ticks between the coach's flaps in advice that a beginner can follow.
constexpr int calm_interval = 48;
/// Pixels left to fall at which calm advice has the bird flap, at the least.
constexpr int calm_height = 130;
/// The goal of advice lies at most this many pixels beyond the crash.
constexpr int furthest_goal = 320;
constexpr int longest_shift = 36;
/// The search ends at advice that also works 25 ms sooner and later.
constexpr int wide_window = 7;
/// One changed flap is easier to take in than a new rhythm, unless it must be right to the tick.
constexpr int narrow_window = 3;

/// Adds the tick that `world` is about to run, and marks the flaps from tick `changed` on.
void note_tick(Advice& advice, const sim::World& world, bool flap, std::int32_t changed) {
  advice.path.push_back(world.bird.pixel());
  if (flap) advice.flaps.push_back(world.tick);
  const bool skipped = advice.kind == Kind::skip_flap && world.tick == changed;
  if (skipped || (flap && world.tick >= changed)) advice.flap_places.push_back(advice.path.back());
}

/// Pixels from the bird to what it falls towards: the edge of the next gap, or else of the field.
int room_to_fall(const sim::World& world, bool in_gap) {
  const sim::Obstacle gap = world.terrain.placed(world.terrain.nearest);
  const auto [x, y] = world.bird.pixel();
  if (world.terrain.obstacles.air_at(x).down < 0) return y - (in_gap ? gap.gap_top : 0);
  return (in_gap ? gap.gap_bottom : sim::field_height) - y;
}

}  // namespace

Coach::Coach(const replay::Run& crashed) : flight_(crashed) {}

void Coach::think() {
  for (ticks_left_ = ticks_per_thought; ticks_left_ > 0 && !done_;) {
    if (flight_.world().over()) {
      try_next_change();
    } else {
      replay_to_crash();
    }
  }
}

void Coach::replay_to_crash() {
  const sim::World& world = flight_.world();
  if (world.tick >= flight_.run().result.ticks - look_back - lead_in) history_.push_back(world);
  flight_.step();
  --ticks_left_;
  if (!world.crash || history_.empty()) return;
  const bool hit_one = world.crash->cause == sim::Cause::pipe;
  goal_ = (hit_one ? world.terrain.nearest : world.unscored).right() + assets::bird_size;
  // On a made course the next obstacle may be far off, or there may be none.
  if (const sim::MadeCourse* made = world.terrain.obstacles.made)
    goal_ = std::min({goal_, world.bird.pixel().x + furthest_goal, made->finish_x()});
  // The latest rescue from a fall is a dive and a frantic climb, which teaches nothing.
  calm_ = world.crash->cause == (world.air.down > 0 ? sim::Cause::ground : sim::Cause::ceiling);
  list_changes();
}

void Coach::list_changes() {
  const std::vector<std::int32_t>& flaps = flight_.run().flaps;
  const std::int32_t last = history_.back().tick;
  const std::int32_t first = std::max(history_.front().tick + 1, last - look_back);
  std::int32_t next = no_flap;
  for (std::size_t index = flaps.size(); next > first;) {
    const std::int32_t flap = flaps[--index];
    const auto add = [&](Kind kind, std::int32_t dropped, std::int32_t tick, std::int32_t previous) {
      if (tick >= std::max(first, previous + min_flap_interval) && tick + min_flap_interval <= next)
        changes_.push_back({kind, dropped, tick});
    };
    for (std::int32_t tick = std::min(next, last); tick > flap; --tick)
      add(Kind::extra_flap, no_flap, tick, flap);
    if (flap < first) break;
    for (int by = 1; by <= longest_shift; ++by) add(Kind::later, flap, flap + by, flaps[index - 1]);
    changes_.push_back({Kind::skip_flap, flap, flap});
    for (int by = 1; by <= longest_shift; ++by) add(Kind::sooner, flap, flap - by, flaps[index - 1]);
    next = flap;
  }
  for (std::int32_t tick = last; tick >= first; --tick)
    changes_.push_back({Kind::other_rhythm, no_flap, tick});
}

void Coach::try_next_change() {
  if (calm_ && widest_window_ < wide_window &&
      (tried_ == changes_.size() || changes_[tried_].kind != Kind::extra_flap)) {
    // No calm way goes on from the player's last flap, so start again at the quickest rate.
    calm_ = false;
    tried_ = 0;
    window_ = widest_window_ = 0;
  }
  if (tried_ == changes_.size() ||
      widest_window_ >= (changes_[tried_].kind == Kind::other_rhythm ? narrow_window : wide_window)) {
    done_ = true;
    if (widest_window_ > 0) gets_past(changes_[best_], &advice_.emplace(Advice{}));
    return;
  }
  const Change& change = changes_[tried_];
  if (window_ > 0) {
    const Change& previous = changes_[tried_ - 1];
    if (previous.kind != change.kind || std::abs(previous.tick - change.tick) != 1) window_ = 0;
  }
  const int height = room_to_fall(
      history_[std::min<std::size_t>(change.tick - history_.front().tick, history_.size() - 1)], false);
  window_ = (!calm_ || height >= calm_height) && gets_past(change) ? window_ + 1 : 0;
  // Not flapping takes no timing.
  const bool untimed = change.kind == Kind::skip_flap && window_ > 0;
  if (untimed || window_ > widest_window_) {
    widest_window_ = untimed ? wide_window : window_;
    best_ = tried_ - static_cast<std::size_t>(window_ / 2);
  }
  ++tried_;
}

bool Coach::gets_past(const Change& change, Advice* record) {
  return fly(change, 36, record) || fly(change, 18, record);
}

/// Once the coach takes over, it flaps whenever the bird is within `flap_margin` pixels of falling out of the
/// gap.
bool Coach::fly(const Change& change, int flap_margin, Advice* record) {
  const std::int32_t changed = std::min(change.dropped, change.tick);
  const std::int32_t takeover = change.kind == Kind::other_rhythm
                                    ? change.tick
                                    : std::max(flight_.world().tick + min_flap_interval, change.tick + 1);

  sim::World world = history_[std::max(0, changed - (record ? lead_in : 0) - history_.front().tick)];
  const std::vector<std::int32_t>& flaps = flight_.run().flaps;
  auto own = std::ranges::lower_bound(flaps, world.tick);
  std::int32_t last_flap = own == flaps.begin() ? 0 : own[-1];
  if (record) {
    const int shift = change.dropped == no_flap ? 0 : std::abs(change.tick - change.dropped);
    *record = {change.kind, shift, {}, {}, {flaps.begin(), own}};
  }

  for (; !world.over() && world.bird.pixel().x < goal_; --ticks_left_) {
    bool flap = own != flaps.end() && *own == world.tick;
    if (flap) ++own;
    if (world.tick >= takeover) {
      flap = world.tick >= last_flap + (calm_ ? calm_interval : min_flap_interval) &&
             room_to_fall(world, true) <= flap_margin;
    } else if (world.tick == change.tick || world.tick == change.dropped) {
      flap = world.tick != change.dropped;
    }
    if (flap) last_flap = world.tick;
    if (record) note_tick(*record, world, flap, change.tick);
    sim::step(world, flap);
  }
  // A flap put off until the obstacle is behind would be one skipped.
  return !world.crash && world.tick > change.tick;
}

}  // namespace wingbeat::pilot
