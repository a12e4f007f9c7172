// Getting a box out of walls that it overlaps. The push is chosen by the area that the walls cover together,
// never by one wall, so their order cannot change it.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "geometry.hpp"
#include "source.hpp"
#include "sweep.hpp"

namespace graze::detail {

inline constexpr std::array<int, 2> sides{-1, 1};

/// The walls that a box may not be in: the solid ones, and the one-way ones from `feet` down.
template <class Source>
struct Solids {
  using W = Wide<typename Source::Number>;

  const Source& walls;
  W feet = never<W>;

  template <class Visit>
  constexpr void each_in(const Bounds<W>& bounds, Visit visit) const {
    walls.each_in(bounds, [&](const Found<W>& wall) {
      if (wall.solid() || (wall.response == Response::one_way && feet <= wall.rect.y.start)) visit(wall);
    });
  }

  constexpr bool leave_free(const Rect<W>& place) const {
    bool free = true;
    each_in(around(place), [&](const Found<W>& wall) { free = free && !place.overlaps(wall.rect); });
    return free;
  }
};

/// How far a push on both axes may go.
template <class W>
constexpr W push_reach(const Rect<W>& mover) {
  return mover.x.size + mover.y.size;
}

/// Finds the nearest free place within the mover's width plus its height. That place is level with the mover
/// or flush with a wall's top or bottom, so those rows are searched, nearest first, to the left and to the
/// right.
template <class Source>
class NearbySearch {
  using W = Wide<typename Source::Number>;

 public:
  constexpr NearbySearch(const Rect<W>& mover, Solids<Source> walls)
      : mover_(mover), walls_(walls), reach_(push_reach(mover)) {}

  constexpr std::optional<Rect<W>> run() {
    search_row(mover_);
    for (const int side : sides) {
      for (auto row = next_row(mover_, side); row; row = next_row(*row, side)) search_row(*row);
    }
    return best_;
  }

 private:
  constexpr bool within_reach(const Rect<W>& place) const { return push_length(mover_, place) <= reach_; }

  constexpr std::optional<Rect<W>> next_row(const Rect<W>& row, int side) const {
    const auto beyond = [side](const Rect<W>& a, const Rect<W>& b) {
      return side < 0 ? a.y.start < b.y.start : a.y.start > b.y.start;
    };
    std::optional<Rect<W>> next;
    walls_.each_in(around(mover_, reach_), [&](const Found<W>& wall) {
      if (wall.rect.x.start - mover_.x.end() > reach_ || mover_.x.start - wall.rect.x.end() > reach_) return;
      const Rect<W> place{row.x, {row.y.flush_with(wall.rect.y, side), row.y.size}};
      if (beyond(place, row) && within_reach(place) && (!next || beyond(*next, place))) next = place;
    });
    return next;
  }

  constexpr void search_row(const Rect<W>& row) {
    for (const int side : sides) {
      Rect<W> place = row;
      while (within_reach(place) && step_aside(place, side)) {
      }
      if (within_reach(place) && (!best_ || is_better_push(mover_, place, *best_))) {
        best_ = place;
        reach_ = push_length(mover_, place);
      }
      if (place.x.start == row.x.start) return;  // no step was needed, so none is on the other side
    }
  }

  /// Moves `place` past each wall that it is found in. False if it was free.
  constexpr bool step_aside(Rect<W>& place, int side) const {
    bool moved = false;
    walls_.each_in(around(place), [&](const Found<W>& wall) {
      if (!place.overlaps(wall.rect)) return;
      place.x.start = place.x.flush_with(wall.rect.x, side);
      moved = true;
    });
    return moved;
  }

  Rect<W> mover_;
  Solids<Source> walls_;
  W reach_;
  std::optional<Rect<W>> best_;
};

/// A straight way out of the solid that the mover is in, followed through walls that touch each other.
template <class W>
class WayOut {
 public:
  constexpr WayOut(const Rect<W>& mover, Axis axis, int side) : place_(mover), axis_(axis), side_(side) {}

  constexpr const Rect<W>& place() const { return place_; }

  /// Goes past the walls that the mover is in, or else those that join the last one passed. False at the end.
  template <class Source>
  constexpr bool extend(const Rect<W>& mover, Solids<Source> walls) {
    const std::optional<W> reached = surface_;
    Rect<W> front = mover;
    if (reached) front[axis_] = {side_ < 0 ? -*reached : *reached, 0};
    walls.each_in(around(front), [&](const Found<W>& found) {
      const Rect<W>& wall = found.rect;
      const W entry = side_ < 0 ? -wall[axis_].end() : wall[axis_].start;
      const W exit = side_ < 0 ? -wall[axis_].start : wall[axis_].end();
      const bool joined = reached ? entry <= *reached && mover[across(axis_)].overlaps(wall[across(axis_)])
                                  : mover.overlaps(wall);
      if (!joined || (surface_ && exit <= *surface_)) return;
      surface_ = exit;
      place_[axis_].start = mover[axis_].flush_with(wall[axis_], side_);
    });
    return surface_ != reached;
  }

 private:
  Rect<W> place_;
  Axis axis_;
  int side_;
  std::optional<W> surface_;  // mirrored, so that farther out is larger
};

/// The end of the shortest straight way out, which may lie in some other wall. The search gives up, with a
/// place that is of no use, once all ways are longer than `enough` and lead through walls beyond the first.
template <class W, class Source>
constexpr Rect<W> shortest_way_out(const Rect<W>& mover, Solids<Source> walls, W enough) {
  std::array<WayOut<W>, 4> ways{
      {{mover, Axis::x, -1}, {mover, Axis::x, 1}, {mover, Axis::y, -1}, {mover, Axis::y, 1}}};
  for (WayOut<W>& way : ways) {
    way.extend(mover, walls);
    enough = std::max(enough, push_length(mover, way.place()));
  }
  // Only the shortest so far is extended, so a long floor is never followed to its end.
  while (true) {
    auto& shortest = *std::min_element(ways.begin(), ways.end(), [&](const auto& a, const auto& b) {
      return is_better_push(mover, a.place(), b.place());
    });
    if (push_length(mover, shortest.place()) > enough || !shortest.extend(mover, walls))
      return shortest.place();
  }
}

/// Whether `to` is free, and not on the far side of a wall that `from` is not in.
template <class W, class Source>
constexpr bool may_push(const Rect<W>& from, const Rect<W>& to, Solids<Source> walls) {
  const auto jumps = [](Extent<W> a, Extent<W> b, Extent<W> wall) {
    return (a.end() <= wall.start && wall.end() <= b.start) ||
           (b.end() <= wall.start && wall.end() <= a.start);
  };
  const Bounds<W> way = around(from, to);
  bool may = true;
  walls.each_in(way, [&](const Found<W>& found) {
    const Rect<W>& wall = found.rect;
    if (way.clearance(wall) >= 0) return;
    if (to.overlaps(wall) || jumps(from.x, to.x, wall.x) || jumps(from.y, to.y, wall.y)) may = false;
  });
  return may;
}

/// Where a mover that overlaps some wall is put, or nothing if it is stuck.
template <class W, class Source>
constexpr std::optional<Rect<W>> push_out(const Rect<W>& mover, Solids<Source> walls) {
  const auto nearby = NearbySearch<Source>(mover, walls).run();
  // A push of up to half its size cannot carry the mover across a wall, however thin.
  const auto is_small = [&](Axis axis) {
    const auto push = magnitude((*nearby)[axis].start - mover[axis].start);
    return push + push <= mover[axis].size;
  };
  if (nearby && is_small(Axis::x) && is_small(Axis::y)) return nearby;

  const W length = nearby ? push_length(mover, *nearby) : 0;
  const Rect<W> straight = shortest_way_out(mover, walls, length);
  if (nearby && length <= push_length(mover, straight) && may_push(mover, *nearby, walls)) return nearby;
  if (may_push(mover, straight, walls)) return straight;
  return std::nullopt;
}

}  // namespace graze::detail
