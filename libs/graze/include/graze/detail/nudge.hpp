// Stepping aside for a corner.
#pragma once

#include <algorithm>
#include <optional>

#include "contacts.hpp"
#include "geometry.hpp"
#include "move.hpp"
#include "push_out.hpp"

namespace graze::detail {

template <class Source>
class Nudge {
  using T = typename Source::Number;
  using W = Wide<T>;

 public:
  constexpr Nudge(const Box<T>& mover, Vec<T> delta, const Source& walls)
      : mover_(to_rect(mover)), delta_(delta), walls_(walls) {}

  constexpr Box<T> within(Vec<T> reach) const {
    if (solids().leave_free(mover_)) {
      for (const Axis axis : {Axis::y, Axis::x}) {
        if (const auto place = round_corner(axis, on(across(axis), reach))) return to_box<T>(*place);
      }
    }
    return to_box<T>(mover_);
  }

 private:
  constexpr Solids<Source> solids() const { return {walls_}; }

  constexpr Rect<W> end_of(const Rect<W>& from, const Path<W>& path) const {
    Hits<T> hits;
    Unheard unheard;
    Move move(from, walls_, hits, unheard, Response::slide);
    move.travel(path);
    return move.place();
  }

  /// The nearer of the two places beside the mover from which it gets farther on `axis`.
  constexpr std::optional<Rect<W>> round_corner(Axis axis, W reach) const {
    if (reach <= 0 || on(axis, delta_) == 0) return std::nullopt;
    const Axis aside = across(axis);
    const Vec<T> straight = along(axis, on(axis, delta_));
    const Path<W> lane(mover_, straight.x, straight.y);
    const auto corner = next_contact(walls_, Stretch<W>{lane, already<W>, lane.end}, Sought::blocking);
    if (!corner || !corner->wall.solid()) return std::nullopt;

    const auto progress = [&](const Rect<W>& from) {
      const W end = end_of(from, {from, delta_.x, delta_.y})[axis].start;
      return on(axis, delta_) < 0 ? -end : end;
    };
    const W unaided = progress(mover_);
    std::optional<Rect<W>> best;
    for (const int side : sides) {
      Rect<W> place = mover_;
      const auto in_reach = [&] { return magnitude(place[aside].start - mover_[aside].start) <= reach; };
      while (in_reach() && step_aside(place, lane, *corner, side)) {
      }
      if (in_reach() && place.in_range() && (!best || is_better_push(mover_, place, *best)) &&
          end_of(mover_, {mover_, place})[aside].start == place[aside].start && progress(place) > unaided)
        best = place;
    }
    return best;
  }

  /// Moves `place` past each wall that would stop it no later than `corner` does. False if there was none.
  constexpr bool step_aside(Rect<W>& place, const Path<W>& lane, const Contact<W>& corner, int side) const {
    const Axis axis = corner.impact.axis();
    const Axis aside = across(axis);
    Rect<W> ahead = place;
    ahead[axis] = lane[axis].to();
    bool moved = false;
    solids().each_in(around(place, ahead), [&](const Found<W>& found) {
      const Rect<W>& wall = found.rect;
      if (!place[aside].overlaps(wall[aside]) || lane[axis].cross(wall[axis]).entry == never<W> ||
          lane[axis].depth(wall[axis]) > corner.depth)
        return;
      place[aside].start = place[aside].flush_with(wall[aside], side);
      moved = true;
    });
    return moved;
  }

  Rect<W> mover_;
  Vec<T> delta_;
  const Source& walls_;
};

template <class T, class Source>
constexpr Box<T> nudge(const Box<T>& mover, Vec<T> delta, const Source& walls, Vec<T> reach) {
  if (!to_rect(mover).solid() || !in_range(delta) || !in_range(reach)) return mover;
  const auto nearby = walls.nearby(Path<Wide<T>>(to_rect(mover), delta.x, delta.y).bounds(),
                                   std::max({reach.x, reach.y, T{0}}));
  return Nudge(mover, delta, nearby).within(reach);
}

}  // namespace graze::detail
