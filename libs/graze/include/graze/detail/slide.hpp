// A move among many walls: push out, stop at the first wall, slide along it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <tuple>

#include "geometry.hpp"
#include "push_out.hpp"
#include "results.hpp"
#include "sweep.hpp"

namespace graze::detail {

template <class T>
class Move {
  using W = Wide<T>;

 public:
  constexpr Move(const Box<T>& mover, Walls<T> walls) : place_(to_rect(mover)), walls_(walls) {}

  constexpr const Rect<W>& place() const { return place_; }
  constexpr const Hits<T>& hits() const { return hits_; }

  /// False if the mover is inside a wall and has no way out.
  constexpr bool get_free() {
    if (is_free(place_, walls_)) return true;
    const Rect<W> inside = place_;
    const auto outside = push_out(inside, walls_);
    if (!outside || !outside->in_range()) return false;
    place_ = *outside;
    const auto report_push = [&](Axis axis) {
      const W push = push_between(inside[axis].start, place_[axis].start);
      if (push == 0) return true;
      if (!in_range(push)) return false;
      const int side = push < 0 ? -1 : 1;
      append(hits_, {{along(axis, static_cast<T>(side)), {}, along(axis, static_cast<T>(push))},
                     supporting_wall(axis, side)});
      return true;
    };
    return report_push(Axis::y) && report_push(Axis::x);
  }

  constexpr void travel(Vec<T> delta) {
    const Path<W> path(place_, delta.x, delta.y);
    const auto first = first_impact(path, delta);
    if (!first) {
      place_.x.start = path.x.destination();
      place_.y.start = path.y.destination();
      return;
    }
    [[maybe_unused]] const Move before = *this;
    stop(path, first->axis(), first->wall);
    slide(path, across(first->axis()), first->impact.instant);

    if constexpr (std::floating_point<T>) {
      // Instants that rounded to one value can lead into a slot too narrow by a last digit. One axis at a
      // time needs no instants, so it is always safe.
      if (is_free(place_, walls_)) return;
      *this = before;
      slide(path, Axis::y, already<W>);
      slide(path, Axis::x, already<W>);
    }
  }

 private:
  struct WallImpact {
    Impact<W> impact;
    std::size_t wall;

    constexpr Axis axis() const { return impact.on_x ? Axis::x : Axis::y; }
  };

  constexpr Rect<W> wall_at(std::size_t index) const { return to_rect(walls_[index]); }

  /// At one instant a face beats a corner: a corner that ties with a face is a seam, or is stopped at anyway.
  constexpr std::optional<WallImpact> first_impact(const Path<W>& path, Vec<T> delta) const {
    const auto rank = [&](const WallImpact& hit) {
      return std::tuple(hit.impact.instant, hit.impact.corner, hit.impact.on_x,
                        path[hit.axis()].depth(wall_at(hit.wall)[hit.axis()]));
    };
    std::optional<WallImpact> first;
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      const Rect<W> wall = wall_at(index);
      if (out_of_reach<W>(place_, delta.x, delta.y, wall) || wall.empty()) continue;
      const auto impact = path.impact(wall);
      if (!impact.happens) continue;
      const WallImpact hit{impact, index};
      if (!first || rank(hit) < rank(*first)) first = hit;
    }
    return first;
  }

  /// Finishes the move on `axis`, from the instant `since`. The place at that instant is usually between two
  /// representable numbers, so it is never computed: the instant alone tells which walls are behind.
  constexpr void slide(const Path<W>& path, Axis axis, W since) {
    const Leg<W>& leg = path[axis];
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      const Rect<W> wall = wall_at(index);
      if (!place_[across(axis)].overlaps(wall[across(axis)]) || wall.empty()) continue;
      const Crossing<W> crossing = leg.cross(wall[axis]);
      if (crossing.entry < 0 || crossing.entry == never<W> || leg.passed(wall[axis], crossing, since))
        continue;
      if (!nearest || leg.depth(wall[axis]) < leg.depth(wall_at(*nearest)[axis])) nearest = index;
    }
    if (nearest) {
      stop(path, axis, *nearest);
    } else {
      place_[axis].start = leg.destination();
    }
  }

  constexpr void stop(const Path<W>& path, Axis axis, std::size_t index) {
    const Leg<W>& leg = path[axis];
    const Extent<W> wall = wall_at(index)[axis];
    place_[axis].start = leg.stop(wall);
    Time<T> time = leg.time(leg.cross(wall));
    // Rounding must not date a hit before the one that led to it.
    if (!hits_.empty()) time = std::max(time, hits_[hits_.size() - 1].time);
    append(hits_, {{along(axis, static_cast<T>(leg.normal())), time, {}}, index});
  }

  /// The first wall that the pushed mover now rests against.
  constexpr std::size_t supporting_wall(Axis axis, int side) const {
    std::size_t level_with = 0;
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      const Rect<W> wall = wall_at(index);
      if (wall.empty() || place_[axis].flush_with(wall[axis], side) != place_[axis].start) continue;
      if (place_[across(axis)].overlaps(wall[across(axis)])) return index;
      level_with = index;
    }
    return level_with;
  }

  Rect<W> place_;
  Walls<T> walls_;
  Hits<T> hits_;
};

}  // namespace graze::detail
