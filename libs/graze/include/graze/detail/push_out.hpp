// Getting a box out of walls that it overlaps. Every choice looks at the area that the walls cover together,
// never at one wall, so neither their order nor their seams can change it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "geometry.hpp"
#include "results.hpp"

namespace graze::detail {

template <class T>
using Walls = std::span<const Box<T>>;

inline constexpr std::array<int, 2> sides{-1, 1};

template <class T>
constexpr bool blocks(const Box<T>& wall, const Rect<Wide<T>>& place) {
  return place.overlaps(to_rect(wall)) && !to_rect(wall).empty();
}

template <class T>
constexpr bool is_free(const Rect<Wide<T>>& place, Walls<T> walls) {
  return std::none_of(walls.begin(), walls.end(), [&](const Box<T>& wall) { return blocks(wall, place); });
}

template <class W>
constexpr W push_length(const Rect<W>& from, const Rect<W>& to) {
  return magnitude(to.x.start - from.x.start) + magnitude(to.y.start - from.y.start);
}

/// Whether the push to `a` beats the push to `b`: shorter, then more vertical, then up, then left.
template <class W>
constexpr bool is_better_push(const Rect<W>& from, const Rect<W>& a, const Rect<W>& b) {
  const auto rank = [&](const Rect<W>& to) {
    return std::array{push_length(from, to), magnitude(to.x.start - from.x.start),
                      magnitude(to.y.start - from.y.start), to.y.start, to.x.start};
  };
  return rank(a) < rank(b);
}

/// The best of the four places flush against `wall`.
template <class W>
constexpr Rect<W> nearest_outside(const Rect<W>& mover, const Rect<W>& wall) {
  const auto flush = [&](Axis axis, int side) {
    Rect<W> place = mover;
    place[axis].start = mover[axis].flush_with(wall[axis], side);
    return place;
  };
  Rect<W> best = flush(Axis::x, -1);
  for (const Rect<W>& place : {flush(Axis::x, 1), flush(Axis::y, -1), flush(Axis::y, 1)}) {
    if (is_better_push(mover, place, best)) best = place;
  }
  return best;
}

/// The offset that, added to `from` and rounded, gets at least as far as `to`.
template <class W>
constexpr W push_between(W from, W to) {
  return to < from ? addend_up_to(from, to) : addend_down_to(from, to);
}

template <class T>
constexpr SweepHit<T> hit_from_inside(const Box<T>& mover, const Box<T>& wall) {
  const auto inside = to_rect(mover);
  const auto outside = nearest_outside(inside, to_rect(wall));
  const Axis axis = outside.x.start == inside.x.start ? Axis::y : Axis::x;
  const auto push = static_cast<T>(push_between(inside[axis].start, outside[axis].start));
  return {along(axis, static_cast<T>(push < 0 ? -1 : 1)), {}, along(axis, push)};
}

/// Finds the nearest free place within the mover's width plus its height. That place is level with the mover
/// or flush with a wall's top or bottom, so those rows are searched, nearest first, to the left and to the
/// right.
template <class T>
class NearbySearch {
  using W = Wide<T>;

 public:
  constexpr NearbySearch(const Rect<W>& mover, Walls<T> walls)
      : mover_(mover), walls_(walls), reach_(mover.x.size + mover.y.size) {}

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
    for (const Box<T>& box : walls_) {
      const Rect<W> wall = to_rect(box);
      // Distant walls must not add rows, or the search would be quadratic in the size of the level.
      if (wall.empty() || wall.x.start - mover_.x.end() > reach_ || mover_.x.start - wall.x.end() > reach_)
        continue;
      const Rect<W> place{row.x, {row.y.flush_with(wall.y, side), row.y.size}};
      if (beyond(place, row) && within_reach(place) && (!next || beyond(*next, place))) next = place;
    }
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
    }
  }

  /// Moves `place` past each wall that it is found in. False if it was free.
  constexpr bool step_aside(Rect<W>& place, int side) const {
    bool moved = false;
    for (const Box<T>& wall : walls_) {
      if (!blocks(wall, place)) continue;
      place.x.start = place.x.flush_with(to_rect(wall).x, side);
      moved = true;
    }
    return moved;
  }

  Rect<W> mover_;
  Walls<T> walls_;
  W reach_;
  std::optional<Rect<W>> best_;
};

/// A straight way out of the solid that the mover is in, followed through walls that touch each other.
template <class T>
class WayOut {
  using W = Wide<T>;

 public:
  constexpr WayOut(const Rect<W>& mover, Axis axis, int side) : place_(mover), axis_(axis), side_(side) {}

  constexpr const Rect<W>& place() const { return place_; }

  /// Goes past the walls that the mover is in, and those that join the last one passed. False at the end.
  constexpr bool extend(const Rect<W>& mover, Walls<T> walls) {
    bool extended = false;
    for (const Box<T>& box : walls) {
      const Rect<W> wall = to_rect(box);
      if (wall.empty() || !mover[across(axis_)].overlaps(wall[across(axis_)])) continue;
      const W entry = side_ < 0 ? -wall[axis_].end() : wall[axis_].start;
      const W exit = side_ < 0 ? -wall[axis_].start : wall[axis_].end();
      const bool joined = mover.overlaps(wall) || (surface_ && entry <= *surface_);
      if (!joined || (surface_ && exit <= *surface_)) continue;
      surface_ = exit;
      place_[axis_].start = mover[axis_].flush_with(wall[axis_], side_);
      extended = true;
    }
    return extended;
  }

 private:
  Rect<W> place_;
  Axis axis_;
  int side_;
  std::optional<W> surface_;  // mirrored, so that farther out is larger
};

/// The end of the shortest straight way out, which may lie in some other wall.
template <class T>
constexpr Rect<Wide<T>> shortest_way_out(const Rect<Wide<T>>& mover, Walls<T> walls) {
  std::array<WayOut<T>, 4> ways{
      {{mover, Axis::x, -1}, {mover, Axis::x, 1}, {mover, Axis::y, -1}, {mover, Axis::y, 1}}};
  // Only the shortest so far is extended, so a long floor is never followed to its end.
  while (true) {
    auto& shortest = *std::min_element(ways.begin(), ways.end(), [&](const auto& a, const auto& b) {
      return is_better_push(mover, a.place(), b.place());
    });
    if (!shortest.extend(mover, walls)) return shortest.place();
  }
}

/// Where a mover that overlaps some wall is put, or nothing if it is stuck.
template <class T>
constexpr std::optional<Rect<Wide<T>>> push_out(const Rect<Wide<T>>& mover, Walls<T> walls) {
  const auto nearby = NearbySearch<T>(mover, walls).run();
  // A push of up to half its size cannot carry the mover across a wall, however thin.
  const auto is_small = [&](Axis axis) {
    const auto push = magnitude((*nearby)[axis].start - mover[axis].start);
    return push + push <= mover[axis].size;
  };
  if (nearby && is_small(Axis::x) && is_small(Axis::y)) return nearby;

  const auto straight = shortest_way_out(mover, walls);
  if (nearby && push_length(mover, *nearby) <= push_length(mover, straight)) return nearby;
  if (is_free(straight, walls)) return straight;
  return std::nullopt;
}

}  // namespace graze::detail
