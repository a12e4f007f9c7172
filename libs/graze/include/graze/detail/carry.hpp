// What one step of a moving platform does to a box.
#pragma once

#include <optional>

#include "../results.hpp"
#include "geometry.hpp"
#include "move.hpp"
#include "path.hpp"
#include "source.hpp"
#include "sweep.hpp"

namespace graze::detail {

/// The walls, but for the platform itself, which the caller may have among them at either of its places.
template <class Source>
struct OtherWalls {
  using Number = typename Source::Number;

  const Source& walls;
  Box<Number> before, after;

  constexpr void each_in(const auto& bounds, auto&& visit) const { walls.each_in(bounds, others(visit)); }
  constexpr void each_along(const auto& stretch, auto&& visit) const {
    walls.each_along(stretch, others(visit));
  }

  constexpr auto others(auto& visit) const {
    return [&](const Found<Wide<Number>>& wall) {
      if (to_box<Number>(wall.rect) != before && to_box<Number>(wall.rect) != after) visit(wall);
    };
  }
};

/// Where a platform takes a box, and on which axis it presses on it, if it does.
template <class W>
struct Shove {
  Rect<W> goal;
  std::optional<Axis> pressing;
};

template <class W>
constexpr Shove<W> shove(const Rect<W>& rider, const Rect<W>& from, const Rect<W>& to, bool one_way) {
  Rect<W> goal = rider;
  if (rider.x.overlaps(from.x) && rider.y.rests_on(from.y)) {
    goal.x.start += to.x.start - from.x.start;
    if (to.y.start != from.y.start) goal.y.start = rider.y.flush_with(to.y, -1);
    return {goal, goal.y.start < rider.y.start ? std::optional(Axis::y) : std::nullopt};
  }

  const Path<W> path(from, to);
  const Impact<W> impact = path.impact(rider);
  if (!impact.happens) return {rider, {}};
  Axis axis = impact.axis();
  int side = -path[axis].normal();
  if (one_way && (impact.instant < 0 || axis != Axis::y || side > 0)) return {rider, {}};
  if (impact.instant < 0) {
    const Rect<W> outside = nearest_outside(rider, from);
    axis = outside.x.start == rider.x.start ? Axis::y : Axis::x;
    side = outside[axis].start < rider[axis].start ? -1 : 1;
  }
  const W flush = rider[axis].flush_with(to[axis], side);
  goal[axis].start = side < 0 ? std::min(flush, rider[axis].start) : std::max(flush, rider[axis].start);
  return {goal, axis};
}

template <class T, class Source, class OnHit>
constexpr MoveResult<T> carry(const Box<T>& rider, const Box<T>& before, const Box<T>& after,
                              const Source& walls, Response platform, OnHit& on_hit) {
  using W = Wide<T>;
  const MoveResult<T> stuck{rider, {}, true};
  const Rect<W> from = to_rect(before);
  const Rect<W> to = to_rect(after);
  if (!to_rect(rider).in_range() || !from.in_range() || !to.in_range() || before.width != after.width ||
      before.height != after.height ||
      !in_range(Vec<W>{to.x.start - from.x.start, to.y.start - from.y.start}) || !walls.in_range())
    return stuck;
  if (to_rect(rider).empty() || from.empty() || platform == Response::cross || platform == Response::ignore)
    return {rider, {}, false};

  const bool one_way = platform == Response::one_way;
  const OtherWalls<Source> others{walls, before, after};
  MoveResult<T> result;
  Move move(to_rect(rider), others, result.hits, on_hit, Response::slide);
  if (!move.get_free()) return stuck;
  const auto [goal, pressing] = shove(move.place(), from, to, one_way);
  if (!in_range(Vec<W>{goal.x.start - move.place().x.start, goal.y.start - move.place().y.start}) ||
      !move.travel({move.place(), goal}))
    return stuck;

  // A box that fell short is crushed, unless the platform has slipped past its side.
  const Rect<W>& place = move.place();
  if (pressing && !one_way && place[*pressing].start != goal[*pressing].start &&
      place[across(*pressing)].overlaps(to[across(*pressing)]))
    return stuck;
  result.box = to_box<T>(place);
  return result;
}

}  // namespace graze::detail
