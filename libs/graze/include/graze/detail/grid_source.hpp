// Finding a Grid's walls near a place or a path. Where its cells would take longer than a look at every wall,
// a search does that instead.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>

#include "cells.hpp"
#include "geometry.hpp"
#include "path.hpp"
#include "shortlist.hpp"
#include "source.hpp"

namespace graze::detail {

template <class T, class ResponseAt>
struct GridSource {
  using Number = T;
  using Handle = std::size_t;
  using W = Wide<T>;
  using Entry = typename Cells<T>::Entry;
  using Entries = std::array<const Entry*, 2048>;

  const Cells<T>& cells;
  ResponseAt response;

  std::size_t size() const { return cells.size(); }

  bool in_range() const {
    return std::ranges::all_of(cells.out_of_range(),
                               [&](Handle wall) { return response(wall) == Response::ignore; });
  }

  /// A search outside the shortlist is cheap here, so it needs no room for a push. A long move follows its
  /// path through the cells, and has only the start of its way listed.
  Shortlist<GridSource> nearby(Bounds<W> way, W /*reach*/) const {
    const auto is_long = [](W from, W to, double scale) {
      return static_cast<double>(to - from) * scale > 16;
    };
    if (is_long(way.low.x, way.high.x, cells.scale().x) || is_long(way.low.y, way.high.y, cells.scale().y))
      way.high = way.low;
    return {*this, way};
  }

  bool gather(const Bounds<W>& area, auto&& note) const {
    each_box(area, [&](const Rect<W>& rect, std::size_t index) { note(rect, index, index); });
    return in_range();
  }

  void each_in(const Bounds<W>& bounds, auto&& visit) const { each_box(bounds, with_response(visit)); }

  /// Goes along the path two cells at a time, and stops when the stretch does.
  void each_along(const Stretch<W>& stretch, auto&& visit) const {
    const Path<W>& path = stretch.path;
    const Bounds<W> way = path.bounds();
    const double length = std::max(static_cast<double>(path.x.speed()) * cells.scale().x,
                                   static_cast<double>(path.y.speed()) * cells.scale().y);
    if (length <= 2) return each_in(way, visit);

    const auto time = [&](W instant) {
      return std::max(static_cast<double>(instant) / static_cast<double>(path.end), 0.0);
    };
    const auto on_way = [&](Vec<double> point) {
      const Vec<double> low = rough(way.low);
      const Vec<double> high = rough(way.high);
      return Vec{static_cast<W>(std::clamp(point.x, low.x, high.x)),
                 static_cast<W>(std::clamp(point.y, low.y, high.y))};
    };
    double now = time(stretch.since);
    for (std::size_t pieces = 0; pieces <= size() / 32; ++pieces) {
      const double next = std::min(now + 2 / length, time(stretch.until));
      const auto [low, high] = swept(path, now, next);
      if (!each_by_cells({on_way(low), on_way(high)}, with_response(visit))) break;
      const double until = time(stretch.until);
      if (next >= until || !swept(path, next, until).touches(cells.extent())) return;
      now = next;
    }
    each_in(way, visit);
  }

  static Vec<double> rough(Vec<W> point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
  }

  auto with_response(auto& visit) const {
    return [&](const Rect<W>& rect, std::size_t index) {
      const Found<W> wall{rect, response(index), index};
      if (wall.response != Response::ignore) visit(wall);
    };
  }

  /// Calls `visit(rect, index)` for the walls that touch `bounds`, ignored or not, by rising index.
  void each_box(const Bounds<W>& bounds, auto&& visit) const {
    if (each_by_cells(bounds, visit)) return;
    for (std::size_t index = 0; index < size(); ++index) {
      const Rect<W> wall = to_rect(cells.box(index));
      if (!bounds.misses(wall) && wall.solid()) visit(wall, index);
    }
  }

  /// The same from the cells. False, with nothing visited, if there are too many cells or too many walls to
  /// sort.
  bool each_by_cells(const Bounds<W>& bounds, auto&& visit) const {
    Entries found;
    const auto count = find(bounds, found);
    for (const Entry* entry : std::span(found.data(), count.value_or(0)))
      visit(to_rect(entry->box), entry->index);
    return count.has_value();
  }

  std::optional<std::size_t> find(const Bounds<W> bounds, Entries& found) const {
    std::size_t count = 0;
    const auto keep_if_near = [&](const Entry& entry) {
      found[count % found.size()] = &entry;
      count += std::size_t{!bounds.misses(to_rect(entry.box))};
    };
    if (!cells.each_near({rough(bounds.low), rough(bounds.high)}, size() / 4 + 16, keep_if_near) ||
        count >= found.size())
      return std::nullopt;
    std::sort(found.data(), found.data() + count,
              [](const Entry* a, const Entry* b) { return a->index < b->index; });
    return static_cast<std::size_t>(std::unique(found.data(), found.data() + count) - found.data());
  }

  /// At least all that the mover covers between two times, from 0 to 1.
  static Bounds<double> swept(const Path<W>& path, double since, double until) {
    until += static_cast<double>(std::numeric_limits<float>::min());  // instants below that are rounded a lot
    const auto ends = [&](const Leg<W>& leg) {
      const auto start = static_cast<double>(leg.from().start);
      const auto size = static_cast<double>(leg.from().size);
      const auto speed = static_cast<double>(leg.speed());
      const double done = speed == 0 ? 0 : static_cast<double>(leg.done());
      const auto at = [&](double time) { return start + (done - speed * time) * leg.normal(); };
      // After many bounces, the end of a leg may have drifted from where the time puts it.
      const double end = until >= 1 ? static_cast<double>(leg.to().start) : at(until);
      const double margin =
          (std::integral<T> ? 1 : 0) + Cells<T>::margin(std::abs(start) + size + done + speed * until);
      const auto [low, high] = std::minmax({at(since), at(until), end});
      return std::array{low - margin, high + size + margin};
    };
    const auto [left, right] = ends(path.x);
    const auto [top, bottom] = ends(path.y);
    return {{left, top}, {right, bottom}};
  }
};

}  // namespace graze::detail
