// A ray is a mover of no size, for which a wall's edges count as part of it. So no seam can let it through.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "../results.hpp"
#include "contacts.hpp"
#include "geometry.hpp"
#include "path.hpp"
#include "source.hpp"

namespace graze::detail {

/// When a ray is level with a wall on one axis, as instants. The wall touches the ray's bounds.
template <class W>
constexpr Crossing<W> cross_as_ray(const Leg<W>& leg, Extent<W> wall) {
  if (leg.delta() == 0) return {already<W>, never<W>};
  const W at_start = leg.signed_instant(wall.start - leg.from().start);
  const W at_end = leg.signed_instant(wall.end() - leg.from().start);
  if constexpr (std::integral<W>) {
    return {choose(leg.delta() < 0, at_end, at_start), choose(leg.delta() < 0, at_start, at_end)};
  } else {
    return {std::min(at_start, at_end), std::max(at_start, at_end)};
  }
}

template <class W>
struct RayContact {
  W instant = never<W>;
  int tie = 0;  ///< As for a box: a face beats a corner, y beats x, and then the response decides.
  Found<W> wall{};

  static constexpr int at_corner = 8, at_side = 4;

  constexpr explicit operator bool() const { return instant != never<W>; }
  constexpr bool precedes(const RayContact& other) const {
    if (instant != other.instant) return instant < other.instant;
    return tie != other.tie ? tie < other.tie : wall.index < other.wall.index;
  }
};

/// The first contact on `stretch` that comes after `last`, if there is a last.
template <class W, class Source>
constexpr RayContact<W> next_on_ray(const Source& walls, Stretch<W> stretch, Sought sought,
                                    const RayContact<W>* last = nullptr) {
  const Path<W>& ray = stretch.path;
  if (last) stretch.since = last->instant;
  RayContact<W> first;
  walls.each_along(stretch, [&](const Found<W>& wall) {
    if ((wall.response == Response::cross) != (sought == Sought::crossed)) return;
    const Crossing<W> x = cross_as_ray(ray.x, wall.rect.x);
    const Crossing<W> y = cross_as_ray(ray.y, wall.rect.y);
    const W entry = std::min(std::max(x.entry, y.entry), ray.end);
    const W exit = std::min(x.exit, y.exit);
    // A ray that starts on an edge and leaves it at once, as a ricochet does, is free to go.
    if (entry > std::min(exit, stretch.until) || exit <= 0) return;
    if (wall.response == Response::one_way && (entry < 0 || x.entry > y.entry || ray.y.delta() < 0)) return;
    RayContact<W> contact{already<W>, precedence(wall.response), wall};
    if (entry >= 0) {
      contact.instant = entry;
      contact.tie += int{x.entry == y.entry} * RayContact<W>::at_corner +
                     int{x.entry > y.entry} * RayContact<W>::at_side;
    }
    if ((last && !last->precedes(contact)) || !contact.precedes(first)) return;
    first = contact;
    stretch.until = std::max<W>(entry, 0);
  });
  return first;
}

/// Whether the corner on which a ray starts is a seam in an upright face. Later on the ray, that face's other
/// wall would be the one hit.
template <class T, class Source>
constexpr bool starts_on_upright_seam(Vec<T> from, Vec<T> delta, Solids<Source> walls) {
  using W = Wide<T>;
  const Path<W> ray({{from.x, 0}, {from.y, 0}}, delta.x, delta.y);
  bool seam = false;
  walls.each_in(around(Rect<W>{ray.x.from(), ray.y.from()}), [&](const Found<W>& wall) {
    seam |= cross_as_ray(ray.x, wall.rect.x).entry == 0 && cross_as_ray(ray.y, wall.rect.y).entry < 0;
  });
  return seam;
}

/// Where a ray from `from` meets the face of `wall` that `on_x` tells.
template <class T>
constexpr RayHit<T> ray_hit(Vec<T> from, Vec<T> delta, const Found<Wide<T>>& wall, bool on_x) {
  using W = Wide<T>;
  // Indices stand in for branches, which the processor could not guess.
  const std::array<W, 2> start{from.y, from.x};
  const std::array<W, 2> speed{delta.y, delta.x};
  const std::array<std::array<W, 2>, 2> edges{
      {{wall.rect.y.start, wall.rect.y.end()}, {wall.rect.x.start, wall.rect.x.end()}}};
  const std::size_t hit = on_x ? 1 : 0;
  const std::size_t other = 1 - hit;
  const W face = edges[hit][std::size_t{speed[hit] < 0}];
  const Moment<W> moment{std::min(magnitude(face - start[hit]), magnitude(speed[hit])),
                         magnitude(speed[hit])};
  const W beside = start[other] + share(speed[other], moment.distance, moment.length);
  const std::array<W, 2> point{face, std::min(std::max(beside, edges[other][0]), edges[other][1])};
  return {{static_cast<T>(point[other]), static_cast<T>(point[hit])},
          normal_against<T>(delta, on_x),
          moment.time(),
          wall.index};
}

template <class T, class Source, class OnCross>
constexpr std::optional<RayHit<T>> follow_ray(Vec<T> from, Vec<T> delta, const Source& walls,
                                              OnCross& on_cross) {
  using W = Wide<T>;
  const Path<W> ray({{from.x, 0}, {from.y, 0}}, delta.x, delta.y);
  const auto hit = [&](const RayContact<W>& contact) {
    bool on_x = (contact.tie & RayContact<W>::at_side) != 0;
    if (contact.instant <= 0) {
      if (contact.instant < 0) return RayHit<T>{from, {}, {}, contact.wall.index};
      on_x |= contact.tie >= RayContact<W>::at_corner && contact.wall.solid() &&
              starts_on_upright_seam(from, delta, Solids<Source>{walls});
    }
    return ray_hit(from, delta, contact.wall, on_x);
  };

  const auto first = next_on_ray(walls, Stretch<W>{ray, already<W>, ray.end}, Sought::blocking);
  if constexpr (!std::same_as<OnCross, Unheard>) {
    const Stretch<W> open{ray, already<W>, std::min(first.instant, ray.end)};
    for (auto next = next_on_ray(walls, open, Sought::crossed); next.instant < first.instant;
         next = next_on_ray(walls, open, Sought::crossed, &next))
      on_cross(hit(next));
  }
  if (!first) return std::nullopt;
  return hit(first);
}

template <class T, class Source, class OnCross>
constexpr std::optional<RayHit<T>> cast_ray(Vec<T> from, Vec<T> delta, const Source& walls,
                                            OnCross& on_cross) {
  if (!in_range(from) || !in_range(delta)) return std::nullopt;
  if constexpr (std::same_as<OnCross, Unheard>) {
    return follow_ray(from, delta, walls, on_cross);  // in one pass, which a shortlist would not save
  } else {
    const Path<Wide<T>> ray({{from.x, 0}, {from.y, 0}}, delta.x, delta.y);
    return follow_ray(from, delta, walls.nearby(ray.bounds(), 0), on_cross);
  }
}

}  // namespace graze::detail
