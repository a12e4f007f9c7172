#include "contest/server/heat.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "replay/ranking.hpp"

namespace wingbeat::contest {
namespace {

/// A racer's sort key. The longer flight wins; those who finished or still fly go by `replay::Merit`.
auto standing_of(const Racer& racer) {
  const sim::World& world = racer.flight.world();
  const bool lasted = world.finished || racer.is_flying();
  const replay::Result result{.score = world.score,
                              .cause = world.finished ? sim::Cause::finish : sim::Cause::ground};
  return std::pair(
      lasted ? std::numeric_limits<std::int32_t>::max() : world.tick,
      replay::merit_of(replay::full_speed, result, static_cast<int>(racer.flight.run().flaps.size())));
}

/// One point for taking part, one for each bird that is not ahead, and 3, 2 or 1 more for the first three.
int points_for(int place, int racers) { return racers - place + 1 + std::max(0, 4 - place); }

}  // namespace

Heat::Heat(const replay::Run& plan, std::span<const std::int64_t> players, Millis start)
    : plan_(plan),
      start_(start),
      last_tick_(static_cast<std::int32_t>(longest_heat / 1000 * sim::ticks_per_second * plan.speed /
                                           replay::full_speed)) {
  racers_.reserve(players.size());
  for (const std::int64_t player : players) racers_.push_back({player, replay::Flight(plan)});
  std::ranges::sort(racers_, {}, &Racer::player);
}

const Racer* Heat::racer(std::int64_t player) const {
  const auto found = std::ranges::lower_bound(racers_, player, {}, &Racer::player);
  return found != racers_.end() && found->player == player ? &*found : nullptr;
}

int Heat::place_so_far(const Racer& racer) const {
  if (is_decided_) return racer.place;
  const auto own = standing_of(racer);
  return 1 + static_cast<int>(std::ranges::count_if(
                 racers_, [&](const Racer& other) { return standing_of(other) > own; }));
}

Millis Heat::time_of(std::int32_t tick) const {
  return start_ + Millis{tick} * 1000 * replay::full_speed / (sim::ticks_per_second * plan_.speed);
}

// The winner may fly on after the decision, for the others to see.
void Heat::report(std::int64_t player, std::span<const std::int32_t> flaps, std::int32_t tick, Millis now) {
  const Racer* found = racer(player);
  if (found == nullptr || !found->is_flying() || tick <= found->tick()) return;
  Racer& own = racers_[static_cast<std::size_t>(found - racers_.data())];
  if (time_of(tick) > now + most_ahead) {
    own.foul = Foul::ahead;
    return;
  }
  tick = std::min(tick, last_tick_);
  for (const std::int32_t flap : flaps) {
    if (flap < own.tick() || flap >= tick) continue;
    own.flight.seek(flap);
    own.flight.flap();
  }
  own.flight.seek(tick);
}

void Heat::advance(Millis now) {
  if (is_decided_) return;
  for (Racer& racer : racers_) {
    if (racer.is_flying() && racer.tick() < last_tick_ && time_of(racer.tick()) + most_behind < now)
      racer.foul = Foul::behind;
  }
  if (!can_decide()) return;
  for (Racer& racer : racers_) {
    racer.place = place_so_far(racer);
    racer.points = points_for(racer.place, static_cast<int>(racers_.size()));
  }
  is_decided_ = true;
}

bool Heat::can_decide() const {
  const auto may_go_on = [&](const Racer& racer) { return racer.is_flying() && racer.tick() < last_tick_; };
  if (std::ranges::none_of(racers_, may_go_on)) return true;
  // The last bird must be known to have outlasted the others. Someone who flies alone may use the whole time.
  if (racers_.size() == 1 || std::ranges::count_if(racers_, &Racer::is_flying) > 1) return false;
  return std::ranges::find_if(racers_, &Racer::is_flying)->tick() ==
         std::ranges::max_element(racers_, {}, &Racer::tick)->tick();
}

}  // namespace wingbeat::contest
