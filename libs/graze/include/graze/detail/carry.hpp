// What one step of all moving platforms does to a box. The platform that carries it gives it a goal. Each
// platform that it meets on the way there, earliest first, then limits that goal on one axis. Every choice
// goes by places and times, so the order of the platforms cannot change it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>

#include "../results.hpp"
#include "geometry.hpp"
#include "move.hpp"
#include "path.hpp"
#include "source.hpp"
#include "sweep.hpp"

namespace graze {

/// Whom a Platform takes along.
enum class Carries : std::uint8_t {
  standing,  ///< A box on its top edge, as a lift does that is seen from the side.
  within,    ///< A box whose centre is in it, as a raft does that is seen from above. It never pushes.
  nobody,    ///< It only pushes, alike on all four sides, as a door does that is seen from above.
};

}  // namespace graze

namespace graze::detail {

constexpr bool has_effect(const auto& platform) {
  return platform.response != Response::ignore &&
         (platform.response != Response::cross || platform.carries == Carries::within);
}

/// The walls, but for the platforms, which the caller may have among them at either of their places.
template <class Source, class Platforms>
struct OtherWalls {
  using Number = typename Source::Number;

  const Source& walls;
  Platforms& platforms;

  constexpr void each_in(const auto& bounds, auto&& visit) const { walls.each_in(bounds, others(visit)); }
  constexpr void each_along(const auto& stretch, auto&& visit) const {
    walls.each_along(stretch, others(visit));
  }

  constexpr auto others(auto& visit) const {
    return [&](const Found<Wide<Number>>& wall) {
      const auto is_wall = [box = to_box<Number>(wall.rect)](const auto& platform) {
        return (platform.before == box || platform.after == box) && has_effect(platform);
      };
      if (wall.response == Response::cross || std::ranges::none_of(platforms, is_wall)) visit(wall);
    };
  }
};

/// A platform's step.
template <class W>
struct Step {
  Rect<W> from, to;
  Response response;
  Carries carries;
  bool there;

  constexpr explicit Step(const auto& platform)
      : from(to_rect(platform.before)),
        to(to_rect(platform.after)),
        response(platform.response),
        carries(platform.carries),
        there(has_effect(platform) && !from.empty()) {}

  constexpr Vec<W> delta() const { return {to.x.start - from.x.start, to.y.start - from.y.start}; }
  constexpr bool pushes() const { return there && carries != Carries::within; }
  constexpr bool supports(const Rect<W>& rider) const {
    return rider.x.overlaps(from.x) && rider.y.stands_on(from.y);
  }
  constexpr bool surrounds(const Rect<W>& rider) const {
    return from.contains({rider.x.start + rider.x.size / 2, rider.y.start + rider.y.size / 2});
  }
  constexpr bool in_range() const {
    return from.in_range() && to.in_range() && from.x.size == to.x.size && from.y.size == to.y.size &&
           detail::in_range(delta());
  }

  /// Where `rider` is on y once this platform, on which it stands, has made its step.
  constexpr W lifts_to(const Rect<W>& rider) const {
    return rider.y.rests_on(to.y) ? rider.y.start : rider.y.flush_with(to.y, -1);
  }
};

/// The face of a platform that has met the rider, where it ends its step.
template <class W>
struct Limit {
  Time<W> time;
  bool corner;
  Axis axis;
  int side;          ///< -1 if the rider must stay before the face, 1 if after it.
  W start;           ///< The rider's start when it is flush with the face.
  Extent<W> extent;  ///< Of the face, on the other axis.
  bool one_way;

  constexpr bool broken_by(W place) const { return side < 0 ? place > start : place < start; }
  constexpr bool faces(const Rect<W>& place) const { return place[across(axis)].overlaps(extent); }

  /// As among walls, a face beats a corner, and then y beats x.
  constexpr auto rank() const {
    return std::tuple(time, corner, axis == Axis::x, side, side < 0 ? start : -start, one_way, extent.start,
                      extent.size);
  }
};

/// The limit that `step` sets to a rider that goes straight from `from` to `to` meanwhile, if the two meet.
template <class W>
constexpr std::optional<Limit<W>> limit_of(const Step<W>& step, const Rect<W>& from, const Rect<W>& to) {
  const bool one_way = step.response == Response::one_way;
  const auto limit = [&](Time<W> time, bool corner, Axis axis, int side) {
    // Several starts may round to the same end. A rider that is at one of them need not move.
    const bool flush = side < 0 && to[axis].rests_on(step.to[axis]);
    const W start = flush ? to[axis].start : to[axis].flush_with(step.to[axis], side);
    return Limit<W>{time, corner, axis, side, start, step.to[across(axis)], one_way};
  };
  const auto short_way_out = [&](Time<W> time, const Rect<W>& rider, const Rect<W>& platform) {
    const Rect<W> outside = nearest_outside(rider, platform);
    const Axis axis = outside.x.start == rider.x.start ? Axis::y : Axis::x;
    return limit(time, false, axis, outside[axis].start < rider[axis].start ? -1 : 1);
  };
  const auto stay_apart = [&](Axis axis) {
    return (from[axis].end() <= step.from[axis].start && to[axis].end() <= step.to[axis].start) ||
           (step.from[axis].end() <= from[axis].start && step.to[axis].end() <= to[axis].start);
  };
  if (!step.pushes() || stay_apart(Axis::x) || stay_apart(Axis::y)) return std::nullopt;
  if (step.supports(from)) return limit({}, false, Axis::y, -1);
  if (one_way && from.y.end() > step.from.y.start) return std::nullopt;
  if (from.overlaps(step.from)) return short_way_out({}, from, step.from);

  const Path<W> relative(from, to.x.start - from.x.start - step.delta().x,
                         to.y.start - from.y.start - step.delta().y);
  const Impact<W> impact = relative.in_range() ? relative.impact(step.from) : Impact<W>{};
  std::optional<Limit<W>> met;
  if (impact.happens) {
    met = limit(impact.moment.time(), impact.corner, impact.axis(), relative[impact.axis()].normal());
  } else if (to.overlaps(step.to)) {
    // The difference of the two moves is rounded, so it can miss a touch that they make.
    met = short_way_out(Moment<W>{1, 1}.time(), to, step.to);
  }
  return met && one_way && (met->axis != Axis::y || met->side > 0) ? std::nullopt : met;
}

/// Finds where the platforms take a rider that is free of the other walls.
template <class Source, class Platforms>
class Ride {
  using T = typename Source::Number;
  using W = Wide<T>;

 public:
  constexpr Ride(const Rect<W>& rider, Platforms& platforms, const Source& walls)
      : rider_(rider), start_(rider), carried_(rider), end_(rider), platforms_(platforms), walls_(walls) {
    if (const auto step = stood_on()) {
      // Rounding may have left the rider a last digit inside its platform, and so beside the next one.
      start_.y.start = std::min(rider.y.start, rider.y.flush_with(step->from.y, -1));
      carried_.x.start += step->delta().x;
      carried_.y.start = step->lifts_to(rider);
    } else if (const auto raft = surrounding()) {
      carried_.x.start += raft->delta().x;
      carried_.y.start += raft->delta().y;
    }
  }

  /// The place to which the rider must slide along the walls; nothing if that is out of range.
  constexpr std::optional<Rect<W>> find_goal() {
    while (true) {
      const Rect<W> goal = limited();
      const Path<W> path(rider_, goal);
      Hits<T> hits;
      Unheard unheard;
      Move trial(rider_, walls_, hits, unheard, Response::slide);
      if (!path.in_range() || !trial.travel(path)) return std::nullopt;
      end_ = trial.place();
      const auto next = next_limit();
      if (!next) return goal;
      limits_[slot(*next)] = next;
    }
  }

  /// A rider that falls short of a limit is crushed, unless the platform has slipped past its side.
  constexpr bool crushed_at(const Rect<W>& place) const {
    return std::ranges::any_of(platforms_, [&](const auto& platform) {
      const auto limit = limit_of(Step<W>(platform), start_, place);
      return limit && !limit->one_way && limit->faces(place) && limit->broken_by(place[limit->axis].start);
    });
  }

 private:
  /// Of the platforms that the rider stands on: the one that ends highest, then the one under most of it,
  /// then the slowest.
  constexpr std::optional<Step<W>> stood_on() const {
    const auto rank = [&](const Step<W>& step) {
      const W under =
          std::min(rider_.x.end(), step.from.x.end()) - std::max(rider_.x.start, step.from.x.start);
      return std::array{step.to.y.start, -under, magnitude(step.delta().x), step.delta().x,
                        step.from.y.start};
    };
    return carrier(Carries::standing, &Step<W>::supports, rank);
  }

  /// Of the platforms that the rider is within: the smallest, as a raft lies on its river, then the slowest.
  constexpr std::optional<Step<W>> surrounding() const {
    return carrier(Carries::within, &Step<W>::surrounds, [](const Step<W>& step) {
      const auto [x, y] = step.delta();
      return std::array{step.from.x.size + step.from.y.size, magnitude(x) + magnitude(y), x, y};
    });
  }

  /// The first by `rank` of the platforms of one kind for which `holds` the rider is true.
  constexpr std::optional<Step<W>> carrier(Carries kind, auto holds, auto rank) const {
    std::optional<Step<W>> best;
    for (const auto& platform : platforms_) {
      const Step<W> step(platform);
      if (step.there && step.carries == kind && (step.*holds)(rider_) && (!best || rank(step) < rank(*best)))
        best = step;
    }
    return best;
  }

  static constexpr std::size_t slot(const Limit<W>& limit) {
    return limit.one_way ? 0 : 1 + 2 * std::size_t{limit.axis == Axis::x} + std::size_t{limit.side > 0};
  }

  /// The earliest limit that the rider now breaks, and that is tighter than those it has. So they run out.
  constexpr std::optional<Limit<W>> next_limit() const {
    std::optional<Limit<W>> first;
    for (const auto& platform : platforms_) {
      const auto limit = limit_of(Step<W>(platform), start_, end_);
      if (!limit || !limit->broken_by(end_[limit->axis].start)) continue;
      const auto& known = limits_[slot(*limit)];
      if ((!known || limit->broken_by(known->start)) && (!first || limit->rank() < first->rank()))
        first = limit;
    }
    return first;
  }

  /// Where limits conflict, the last word goes to a platform that could crush the rider.
  constexpr Rect<W> limited() const {
    Rect<W> goal = carried_;
    for (const bool crushing : {false, true}) {
      for (const auto& limit : limits_) {
        if (limit && (!limit->one_way && limit->faces(end_)) == crushing &&
            limit->broken_by(goal[limit->axis].start))
          goal[limit->axis].start = limit->start;
      }
    }
    return goal;
  }

  Rect<W> rider_, start_, carried_, end_;
  std::array<std::optional<Limit<W>>, 5> limits_{};  // one for one-way platforms, and one for each side
  Platforms& platforms_;
  const Source& walls_;
};

template <class T, class Platforms, class Source, class OnHit>
constexpr MoveResult<T> carry(const Box<T>& rider, Platforms& platforms, const Source& walls, OnHit& on_hit) {
  using W = Wide<T>;
  const MoveResult<T> stuck{rider, {}, true};
  const Rect<W> from = to_rect(rider);
  if (!from.in_range()) return stuck;
  W longest_step = 0;  // of the platforms that reach the rider
  for (const auto& platform : platforms) {
    const Step<W> step(platform);
    if (!step.in_range()) return stuck;
    if (!around(step.from, step.to).misses(from))
      longest_step = std::max({longest_step, magnitude(step.delta().x), magnitude(step.delta().y)});
  }
  const auto nearby = walls.nearby(around(from, longest_step), push_reach(from));
  if (!nearby.in_range()) return stuck;
  if (from.empty()) return {rider, {}, false};

  const OtherWalls<decltype(nearby), Platforms> others{nearby, platforms};
  MoveResult<T> result;
  Move move(from, others, result.hits, on_hit, Response::slide);
  if (!move.get_free()) return stuck;
  Ride ride(move.place(), platforms, others);
  const auto goal = ride.find_goal();
  if (!goal || !move.travel({move.place(), *goal}) || ride.crushed_at(move.place())) return stuck;
  result.box = to_box<T>(move.place());
  return result;
}

}  // namespace graze::detail
