// A move among many walls: push out, go to the first wall, respond to it, and so on to the end. A
// bounce mirrors one axis in the wall's face, which is known exactly, so no number of them adds any rounding.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <utility>

#include "../results.hpp"
#include "contacts.hpp"
#include "geometry.hpp"
#include "path.hpp"
#include "push_out.hpp"
#include "source.hpp"

namespace graze::detail {

inline constexpr int most_turns = 100'000;

/// Writes the hits of one mover into `hits`, and tells `on_hit` of all its contacts.
template <class Source, class OnHit>
class Move {
  using T = typename Source::Number;
  using W = Wide<T>;
  static constexpr bool heard = !std::same_as<OnHit, Unheard>;

 public:
  /// With `always`, every wall that blocks has that effect, whatever its own response.
  constexpr Move(const Rect<W>& mover, const Source& walls, Hits<T>& hits, OnHit& on_hit,
                 std::optional<Response> always = {})
      : place_(mover), walls_(walls), hits_(hits), on_hit_(on_hit), always_(always) {}

  constexpr const Rect<W>& place() const { return place_; }

  /// False if the mover is inside a wall and has no way out.
  constexpr bool get_free() {
    if (place_.empty()) return true;
    bool free = true;
    Rect<W> lifted = place_;
    walls_.each_in(around(place_), [&](const Found<W>& wall) {
      if (!place_.overlaps(wall.rect)) return;
      free = free && !wall.solid();
      if (is_sunk_in_shelf(place_.y, wall))
        lifted.y.start = std::min(lifted.y.start, place_.y.flush_with(wall.rect.y, -1));
    });
    // Left in the shelf, the mover could sink farther with each crouch.
    if (lifted.y.start != place_.y.start && (!free || is_free(lifted))) {
      place_ = lifted;
      free = is_free(lifted);
    }
    if (!free && !push()) return false;
    if constexpr (heard) {
      walls_.each_in(around(place_), [&](const Found<W>& wall) {
        if (wall.response == Response::cross && place_.overlaps(wall.rect))
          on_hit_(MoveHit<T>{{}, wall.index, wall.response, to_box<T>(place_)});
      });
    }
    return true;
  }

  /// `path` starts at place(). False if it has too many bounces or ends out of range.
  constexpr bool travel(const Path<W>& path) {
    if (place_.empty()) {
      place_ = path.destination();
    } else if (std::integral<T> || path.x.delta() == 0 || path.y.delta() == 0) {
      follow(path);
    } else {
      follow_with_care(path);
    }
    return turns_ <= most_turns && place_.in_range();
  }

 private:
  constexpr bool is_free(const Rect<W>& place) const { return Solids<Source>{walls_}.leave_free(place); }

  constexpr bool push() {
    const Rect<W> inside = place_;
    const Solids<Source> solids{walls_, inside.y.end()};
    const auto outside = push_out(inside, solids);
    if (!outside || !outside->in_range()) return false;
    const Vec<W> by{push_between(inside.x.start, outside->x.start),
                    push_between(inside.y.start, outside->y.start)};
    if (!in_range(by)) return false;
    place_ = *outside;
    for (const Axis axis : {Axis::y, Axis::x}) {
      if (on(axis, by) == 0) continue;
      const int side = on(axis, by) < 0 ? -1 : 1;
      const Found<W> wall = supporting_wall(solids, axis, side);
      const MoveHit<T> hit{{along(axis, static_cast<T>(side)), {}, along(axis, static_cast<T>(on(axis, by)))},
                           wall.index,
                           wall.response,
                           to_box<T>(place_)};
      append(hits_, hit);
      on_hit_(hit);
    }
    return true;
  }

  /// The first wall that the pushed mover now rests against, if only with a corner.
  constexpr Found<W> supporting_wall(Solids<Source> solids, Axis axis, int side) const {
    Found<W> support{};
    bool face = false;
    const Bounds<W> close = around(place_, std::min(place_.x.size, place_.y.size));
    solids.each_in(close, [&](const Found<W>& wall) {
      if (face || place_[axis].flush_with(wall.rect[axis], side) != place_[axis].start ||
          close.misses(wall.rect))
        return;
      support = wall;
      face = place_[across(axis)].overlaps(wall.rect[across(axis)]);
    });
    return support;
  }

  /// Instants that rounded to one value can lead into a slot too narrow by a last digit. One axis at a time
  /// needs no instants, so it is always safe. `on_hit` must hear only of the way that is taken.
  constexpr void follow_with_care(const Path<W>& path) {
    const Rect<W> start = place_;
    const std::size_t pushes = hits_.size();
    rehearsing_ = true;
    follow(path);
    rehearsing_ = false;
    const bool safe = turns_ == 0 || turns_ > most_turns || is_free(place_);
    if (safe && !heard) return;

    place_ = start;
    shorten(hits_, pushes);
    turns_ = 0;
    time_ = {};
    const auto only = [&](Axis axis) {
      Path<W> part = path;
      part[across(axis)].halt(place_[across(axis)].start);
      return part;
    };
    if (follow(safe ? path : only(Axis::y)) && !safe) follow(only(Axis::x));
  }

  /// False if a wall ended the move.
  constexpr bool follow(Path<W> path) {
    W now = already<W>;
    while (path.x.delta() != 0 || path.y.delta() != 0) {
      const auto first = next_contact(walls_, Stretch<W>{path, now, path.end}, Sought::blocking);
      if constexpr (heard) report_crossed({path, now, first ? first->impact.instant : path.end});
      if (!first) break;
      if (++turns_ > most_turns || !turn(path, now, *first)) return false;
      now = std::max(now, first->impact.instant);
    }
    place_ = path.destination();
    return true;
  }

  /// Reports `contact`, and bends `path` as its wall demands. False if the move ends there.
  constexpr bool turn(Path<W>& path, W now, const Contact<W>& contact) {
    const Found<W>& wall = contact.wall;
    Impact<W> impact = contact.impact;
    if (impact.corner && wall.solid() && turns_into_passage(path, wall.rect, Solids<Source>{walls_})) {
      impact.on_x = true;
      impact.moment = {path.x.cross(wall.rect.x).distance, path.x.speed()};
    }
    const Response response = always_.value_or(wall.response);
    Rect<W> place = touching(path, wall, impact);
    if constexpr (std::floating_point<T>) {
      if (response == Response::stop) place = back_off(path, place, impact.moment);
    }
    MoveHit<T> hit = hit_at(place, path, wall, impact);
    append(hits_, hit);
    if constexpr (heard) report_tied({path, now, std::max(now, impact.instant)}, contact, hit);

    Leg<W>& leg = path[impact.axis()];
    if (response == Response::stop) {
      place_ = place;
    } else if (response == Response::bounce && !leg.wedged(place[impact.axis()].start)) {
      leg.mirror(place[impact.axis()].start, impact.moment.distance);
    } else {
      leg.halt(place[impact.axis()].start);
    }
    return response != Response::stop;
  }

  static constexpr Rect<W> touching(const Path<W>& path, const Found<W>& wall, const Impact<W>& impact) {
    const Leg<W>& other = path[across(impact.axis())];
    Rect<W> place = path.destination();
    place[impact.axis()].start = path[impact.axis()].stop(wall.rect[impact.axis()]);
    place[across(impact.axis())].start =
        impact.corner ? other.stop(wall.rect[across(impact.axis())]) : other.at(impact.moment);
    return place;
  }

  /// A rounded place can be a last digit inside a second wall. Then an earlier one on the path is taken.
  constexpr Rect<W> back_off(const Path<W>& path, Rect<W> place, Moment<W> moment) const {
    W step = std::max(share(moment.distance, std::numeric_limits<W>::epsilon(), W{1}),
                      std::numeric_limits<W>::denorm_min());
    while (moment.distance > 0 && !is_free(place)) {
      moment.distance = std::max<W>(moment.distance - step, 0);
      step += step;
      place = path.at(moment);
    }
    return place;
  }

  constexpr MoveHit<T> hit_at(const Rect<W>& place, const Path<W>& path, const Found<W>& wall,
                              const Impact<W>& impact) {
    // Rounding must not date a hit before the one that led to it.
    time_ = std::integral<T> ? impact.moment.time() : std::max(time_, impact.moment.time());
    return {{path.template normal<T>(impact.on_x), time_, {}}, wall.index, wall.response, to_box<T>(place)};
  }

  /// Reports the walls that the mover gets into before the stretch ends.
  constexpr void report_crossed(const Stretch<W>& stretch) {
    if (rehearsing_) return;
    for (auto next = next_contact(walls_, stretch, Sought::crossed);
         next && next->impact.instant < stretch.until;
         next = next_contact(walls_, stretch, Sought::crossed, &*next))
      on_hit_(
          hit_at(touching(stretch.path, next->wall, next->impact), stretch.path, next->wall, next->impact));
  }

  /// Reports `first`, and the other walls that make up the same face.
  constexpr void report_tied(const Stretch<W>& stretch, const Contact<W>& first, MoveHit<T> hit) {
    if (rehearsing_) return;
    for (std::optional next = first; next && next->face() == first.face();
         next = next_contact(walls_, stretch, Sought::blocking, &*next)) {
      hit.wall = next->wall.index;
      hit.response = next->wall.response;
      if (hit.normal.x == 0 || next->wall.solid()) on_hit_(std::as_const(hit));
    }
  }

  Rect<W> place_;
  const Source& walls_;
  Hits<T>& hits_;
  OnHit& on_hit_;
  std::optional<Response> always_;
  Time<T> time_{};
  int turns_ = 0;
  bool rehearsing_ = false;
};

template <class T, class Source>
constexpr auto walls_near(const Source& walls, const Rect<Wide<T>>& mover, Vec<T> delta) {
  return walls.nearby(Path<Wide<T>>(mover, delta.x, delta.y).bounds(), push_reach(mover));
}

template <class T, class Source, class OnHit>
constexpr MoveResult<T> move(const Box<T>& mover, Vec<T> delta, const Source& walls, OnHit& on_hit) {
  MoveResult<T> result{mover, {}, true};
  if (!to_rect(mover).in_range() || !in_range(delta)) return result;
  const auto nearby = walls_near(walls, to_rect(mover), delta);
  Move move(to_rect(mover), nearby, result.hits, on_hit);
  result.stuck = !nearby.in_range() || !move.get_free() || !move.travel({move.place(), delta.x, delta.y});
  if (result.stuck) {
    shorten(result.hits, 0);
  } else {
    result.box = to_box<T>(move.place());
  }
  return result;
}

template <class T, class Source>
constexpr std::optional<CastHit<T>> cast(const Box<T>& mover, Vec<T> delta, const Source& walls) {
  const auto from = to_rect(mover);
  if (!from.solid() || !in_range(delta)) return std::nullopt;
  Hits<T> hits;
  Unheard unheard;
  const auto nearby = walls_near(walls, from, delta);
  Move move(from, nearby, hits, unheard, Response::stop);
  if (!move.get_free()) {
    std::optional<CastHit<T>> inside;
    Solids<decltype(nearby)>{nearby}.each_in(around(from), [&](const auto& wall) {
      if (!inside && from.overlaps(wall.rect)) inside = {mover, {}, {}, wall.index};
    });
    return inside;
  }
  if (hits.empty() && (!move.travel({move.place(), delta.x, delta.y}) || hits.empty())) return std::nullopt;
  return CastHit<T>{hits[0].box, hits[0].normal, hits[0].time, hits[0].wall};
}

}  // namespace graze::detail
