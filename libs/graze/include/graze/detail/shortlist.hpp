// A move looks at its walls several times. For plain boxes, one pass checks their range and notes the few
// that are near, so that the others need not be looked at again.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "geometry.hpp"
#include "path.hpp"
#include "source.hpp"

namespace graze::detail {

template <class T>
class Shortlist {
  using W = Wide<T>;

 public:
  using Number = T;

  /// For a mover and a delta that are in range.
  constexpr Shortlist(std::span<const Box<T>> walls, const Rect<W>& mover, Vec<T> delta)
      : walls_(walls), area_(Path<W>(mover, delta.x, delta.y).bounds()) {
    gather(mover);
  }

  constexpr bool in_range() const { return in_range_; }

  constexpr void each_in(const Bounds<W>& bounds, auto&& visit) const {
    if (count_ > near_.size() || (pushed_ && !area_.holds(bounds))) return each_of_all(bounds, visit);
    for (std::size_t turn = 0; turn < count_; ++turn) visit(near_[turn]);
  }

  /// A push widens the list far beyond the way, and sweeping a wall costs much more than ruling it out.
  constexpr void each_along(const Stretch<W>& stretch, auto&& visit) const {
    const Bounds<W> way = stretch.path.bounds();
    each_in(way, [&](const Found<W>& wall) {
      if (!pushed_ || !way.misses(wall.rect)) visit(wall);
    });
  }

 private:
  constexpr void gather(const Rect<W>& mover) {
    const Bounds<W> way = area_;
    std::size_t index = 0;
    for (const Box<T>& box : walls_) {
      const Found<W> wall{to_rect(box), Response::slide, index++};
      if (!wall.rect.in_range()) return;
      if (way.misses(wall.rect) || wall.rect.empty()) continue;
      note(wall);
      pushed_ = pushed_ || mover.overlaps(wall.rect);
    }
    in_range_ = true;
    if (!pushed_) return;

    // Room for most pushes out.
    const W margin = mover.x.size + mover.y.size;
    area_ = {{way.low.x - margin, way.low.y - margin}, {way.high.x + margin, way.high.y + margin}};
    count_ = 0;
    each_of_all(area_, [&](const Found<W>& wall) { note(wall); });
  }

  constexpr void note(const Found<W>& wall) {
    if (count_ < near_.size()) near_[count_] = wall;
    ++count_;
  }

  constexpr void each_of_all(const Bounds<W> bounds, auto&& visit) const {
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      const Rect<W> wall = to_rect(walls_[index]);
      if (!bounds.misses(wall) && !wall.empty()) visit(Found<W>{wall, Response::slide, index});
    }
  }

  std::span<const Box<T>> walls_;
  Bounds<W> area_;
  std::array<Found<W>, 32> near_;
  std::size_t count_ = 0;
  bool in_range_ = false;
  bool pushed_ = false;  // otherwise a mover that only slides never leaves `area_`
};

}  // namespace graze::detail
