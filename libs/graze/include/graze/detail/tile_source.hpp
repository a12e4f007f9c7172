// Finding the tiles near a place or a path. Rough arithmetic in doubles, with a margin, picks which tiles to
// look at. Only their exact edges decide anything, so the answers are those of a list.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "geometry.hpp"
#include "path.hpp"
#include "source.hpp"

namespace graze::detail {

/// The columns, or the rows, from `first` to `last`; none if `last` is less.
struct Lines {
  std::int64_t first, last;
};

/// One axis of a tile map.
template <class W>
struct Ruler {
  W origin, size;
  std::int64_t count;

  constexpr bool empty() const { return count <= 0 || size <= 0; }

  constexpr Extent<W> tile(std::int64_t line) const {
    W offset = static_cast<W>(line) * size;
    if (std::floating_point<W> && !std::is_constant_evaluated()) offset = rounded(offset);
    return {origin + offset, size};
  }

  constexpr bool in_range() const { return tile(0).in_range() && (count <= 0 || tile(count - 1).in_range()); }

  /// More than rounding can move a position on the map that was worked out from numbers of up to `scale`.
  constexpr double margin(double scale) const {
    if constexpr (std::integral<W>) {
      return 0.25;
    } else {
      return (scale + magnitude<double>(origin) + static_cast<double>(size)) * 8 *
             std::numeric_limits<W>::epsilon();
    }
  }

  constexpr Lines lines(double low, double high) const {
    const auto line = [&](double position) {
      const double tiles = (position - static_cast<double>(origin)) / static_cast<double>(size);
      return static_cast<std::int64_t>(std::clamp(tiles + 1, 0.0, static_cast<double>(count + 1))) - 1;
    };
    return {std::max<std::int64_t>(line(low), 0), std::min(line(high), count - 1)};
  }

  constexpr Lines touching(W low, W high) const {
    const auto from = static_cast<double>(low);
    const auto to = static_cast<double>(high);
    return lines(from - margin(magnitude(from)), to + margin(magnitude(to)));
  }
};

/// One axis of a path, roughly: at `time` the mover and its margin lie from `start + delta * time` on.
struct Track {
  double start, size, delta;

  template <class W>
  constexpr Track(const Leg<W>& leg, const Ruler<W>& ruler)
      : start(static_cast<double>(leg.from().start)),
        size(static_cast<double>(leg.from().size)),
        delta(static_cast<double>(leg.delta())) {
    const double done = delta == 0 ? 0 : static_cast<double>(leg.done());
    const double on_map =
        std::min(magnitude(delta), static_cast<double>(ruler.size) * static_cast<double>(ruler.count));
    const double margin = ruler.margin(magnitude(start) + size + done + on_map);
    start += (delta < 0 ? done : -done) - margin;
    size += 2 * margin;
  }

  template <class W>
  constexpr Lines lines(const Ruler<W>& ruler, double since, double until) const {
    return ruler.lines(start + std::min(delta * since, delta * until),
                       start + std::max(delta * since, delta * until) + size);
  }
};

template <class T, class At>
class TileSource {
  using W = Wide<T>;

 public:
  using Number = T;

  constexpr TileSource(Ruler<W> x, Ruler<W> y, const At& at)
      : x_(x), y_(y), at_(at), there_(!x.empty() && !y.empty() && in_range()) {}

  constexpr std::size_t size() const { return static_cast<std::size_t>(count()); }
  constexpr bool in_range() const {
    return x_.in_range() && y_.in_range() && std::in_range<std::ptrdiff_t>(count());
  }

  constexpr TileSource nearby(const Bounds<W>& /*way*/, W /*reach*/) const { return *this; }

  constexpr void each_in(const Bounds<W>& bounds, auto&& visit) const {
    if (there_)
      each_of(x_.touching(bounds.low.x, bounds.high.x), y_.touching(bounds.low.y, bounds.high.y), bounds,
              visit);
  }

  /// Goes line by line along the axis that moves more, and stops when the stretch does.
  constexpr void each_along(const Stretch<W>& stretch, auto&& visit) const {
    if (!there_) return;
    const Path<W>& path = stretch.path;
    const Bounds<W> bounds = path.bounds();
    if (path.x.speed() <= x_.size && path.y.speed() <= y_.size) return each_in(bounds, visit);

    const bool by_columns = path.x.speed() > path.y.speed();
    const Ruler<W>& ruler = by_columns ? x_ : y_;
    const Ruler<W>& other_ruler = by_columns ? y_ : x_;
    const Track track(by_columns ? path.x : path.y, ruler);
    const Track other(by_columns ? path.y : path.x, other_ruler);
    const auto time = [&](W instant) {
      return std::max(static_cast<double>(instant) / static_cast<double>(path.end), 0.0);
    };
    const double since = time(stretch.since);
    const Lines all = track.lines(ruler, since, time(stretch.until));
    for (std::int64_t step = 0; step <= all.last - all.first; ++step) {
      const std::int64_t line = track.delta < 0 ? all.last - step : all.first + step;
      const Extent<W> tile = ruler.tile(line);
      const double at_start = (static_cast<double>(tile.start) - track.start - track.size) / track.delta;
      const double at_end = (static_cast<double>(tile.end()) - track.start) / track.delta;
      const double entry = std::max(std::min(at_start, at_end), since);
      const double until = time(stretch.until);
      if (entry > until) return;
      const Lines across =
          other.lines(other_ruler, entry, std::clamp(std::max(at_start, at_end), entry, until));
      each_of(by_columns ? Lines{line, line} : across, by_columns ? across : Lines{line, line}, bounds,
              visit);
    }
  }

 private:
  constexpr std::int64_t count() const {
    return std::max<std::int64_t>(x_.count, 0) * std::max<std::int64_t>(y_.count, 0);
  }

  constexpr Response response(std::int32_t column, std::int32_t row) const {
    if constexpr (std::same_as<std::remove_cvref_t<decltype(at_(column, row))>, Response>) {
      return at_(column, row);
    } else {
      return at_(column, row) ? Response::slide : Response::ignore;
    }
  }

  constexpr void each_of(Lines columns, Lines rows, const Bounds<W>& bounds, auto& visit) const {
    for (std::int64_t row = rows.first; row <= rows.last; ++row) {
      for (std::int64_t column = columns.first; column <= columns.last; ++column) {
        const Response answer = response(static_cast<std::int32_t>(column), static_cast<std::int32_t>(row));
        if (answer == Response::ignore) continue;
        const Found<W> wall{
            {x_.tile(column), y_.tile(row)}, answer, static_cast<std::size_t>(row * x_.count + column)};
        if (!bounds.misses(wall.rect)) visit(wall);
      }
    }
  }

  Ruler<W> x_, y_;
  const At& at_;
  bool there_;
};

}  // namespace graze::detail
