// Finding the walls on a path one after another, with no list to sort: each search asks for the next in rank.
#pragma once

#include <optional>
#include <tuple>

#include "geometry.hpp"
#include "path.hpp"
#include "push_out.hpp"
#include "source.hpp"

namespace graze::detail {

/// Of walls that are met at once, the one that comes first here decides.
constexpr int precedence(Response response) {
  if (response == Response::stop) return 0;
  if (response == Response::bounce) return 1;
  return response == Response::slide ? 2 : 3;
}

template <class W>
struct Contact {
  Found<W> wall;
  Impact<W> impact;
  W depth;

  /// At one instant a face beats a corner: a corner that ties with a face is a seam, or is stopped at anyway.
  constexpr auto face() const { return std::tuple(impact.instant, impact.corner, impact.on_x, depth); }

  constexpr bool precedes(const Contact& other) const {
    if (face() != other.face()) return face() < other.face();
    if (wall.response != other.wall.response)
      return precedence(wall.response) < precedence(other.wall.response);
    return wall.index < other.wall.index;
  }
};

/// Whether a mover is level with the top of a one-way wall, but rounding has left it a little below.
template <class W>
constexpr bool is_sunk_in_shelf(Extent<W> mover, const Found<W>& wall) {
  return std::floating_point<W> && wall.response == Response::one_way && mover.end() > wall.rect.y.start &&
         mover.stands_on(wall.rect.y);
}

enum class Sought : std::uint8_t { blocking, crossed };

/// The first contact on `stretch` that comes after `last`, if there is a last.
template <class W, class Source>
constexpr std::optional<Contact<W>> next_contact(const Source& walls, Stretch<W> stretch, Sought sought,
                                                 const Contact<W>* last = nullptr) {
  const Path<W>& path = stretch.path;
  const W now = stretch.since;
  if (last) stretch.since = last->impact.instant;
  std::optional<Contact<W>> first;
  walls.each_along(stretch, [&](Found<W> wall) {
    if ((wall.response == Response::cross) != (sought == Sought::crossed)) return;
    // A mover with no room to be lifted out of a shelf that it stands on must not fall through it either.
    if (is_sunk_in_shelf(path.y.from(), wall)) wall.rect.y.start = path.y.from().end();
    const Impact<W> impact = path.impact(wall.rect, now);
    if (!impact.happens || impact.instant < 0 || impact.instant > stretch.until) return;
    // The mover may be in a wall that is not solid, and it entered that one earlier.
    if (!wall.solid() && impact.instant < now) return;
    if (wall.response == Response::one_way && (impact.on_x || path.y.delta() < 0)) return;
    const Contact<W> contact{wall, impact, path[impact.axis()].depth(wall.rect[impact.axis()])};
    if ((last && !last->precedes(contact)) || (first && !contact.precedes(*first))) return;
    first = contact;
    stretch.until = std::max(impact.instant, now);
  });
  return first;
}

/// Whether a mover that meets `corner` exactly is stopped on x. As a rule it is not, so that it lands on a
/// ledge. But at the mouth of a passage that it just fits, it goes in, whichever way the passage runs.
template <class W, class Source>
constexpr bool turns_into_passage(const Path<W>& path, const Rect<W>& corner, Solids<Source> walls) {
  const Rect<W> place{{path.x.stop(corner.x), path.x.from().size},
                      {path.y.stop(corner.y), path.y.from().size}};
  // Whether `wall` touches the mover's back on `axis`, and whether it goes on beyond the mover's front.
  const auto behind = [&](const Rect<W>& wall, Axis axis) {
    return path[axis].delta() < 0 ? place[axis].rests_on(wall[axis]) : wall[axis].end() == place[axis].start;
  };
  const auto reaches_ahead = [&](const Rect<W>& wall, Axis axis) {
    return path[axis].delta() < 0 ? wall[axis].start < place[axis].start
                                  : wall[axis].end() > place[axis].end();
  };
  bool upright_passage = false;
  bool level_passage = false;
  bool wall_behind = false;
  bool roof_behind = false;
  walls.each_in(around(place), [&](const Found<W>& found) {
    const Rect<W>& wall = found.rect;
    if (around(place).misses(wall)) return;
    upright_passage |= behind(wall, Axis::x) && reaches_ahead(wall, Axis::y);
    level_passage |= behind(wall, Axis::y) && reaches_ahead(wall, Axis::x);
    wall_behind |= behind(wall, Axis::x) && place.y.overlaps(wall.y);
    roof_behind |= behind(wall, Axis::y) && place.x.overlaps(wall.x);
  });
  // Where two passages meet, it takes the one that branches off.
  return upright_passage && (!level_passage || (roof_behind && !wall_behind));
}

}  // namespace graze::detail
