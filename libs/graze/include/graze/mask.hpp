// graze: pixel-exact collisions between masks of any size, still or moving. See README.md.
//
// A position is that of a mask's top left pixel, in whole pixels. Queries allocate nothing and keep no state.
// An empty mask collides with nothing, nor does a mask placed with an edge outside std::int32_t.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "detail/bitmap.hpp"
#include "detail/geometry.hpp"
#include "detail/walk.hpp"
#include "results.hpp"

namespace graze {

/// Which pixels of a picture are solid. A value that owns its pixels; by default it is empty, 0 by 0.
class Mask {
 public:
  /// Asks `is_solid(x, y)` once of each pixel. Unless `width` and `height` are positive, the mask is empty.
  ///
  ///     const auto below_slope = [](int x, int y) { return x + y >= 16; };
  ///     const auto ramp = Mask::from_function(below_slope, 16, 16);
  template <std::predicate<std::int32_t, std::int32_t> IsSolid>
  [[nodiscard]] static Mask from_function(IsSolid is_solid, std::int32_t width, std::int32_t height) {
    Mask mask;
    if (width > 0 && height > 0) mask.bitmap_ = detail::Bitmap(width, height, is_solid);
    return mask;
  }

  /// `alpha` has one byte a pixel, row by row from the top; non-zero is solid. Unless it has exactly
  /// `width * height` bytes, the mask is empty: its width() is 0.
  ///
  ///     const std::vector<std::uint8_t> alpha{0, 255, 255, 255};
  ///     const auto step = Mask::from_alpha(alpha, 2, 2);
  [[nodiscard]] static Mask from_alpha(std::span<const std::uint8_t> alpha, std::int32_t width,
                                       std::int32_t height) {
    if (std::cmp_not_equal(alpha.size(), std::int64_t{width} * height)) return {};
    const auto is_solid = [&](std::int64_t x, std::int64_t y) {
      return alpha[static_cast<std::size_t>(y * width + x)] != 0;
    };
    return from_function(is_solid, width, height);
  }

  /// `rgba` has four bytes a pixel, with alpha last; a pixel is solid if that is at least `threshold`. Rows
  /// start `stride` bytes apart, where 0 means `4 * width`. If they overlap or do not fit, the mask is empty.
  ///
  ///     const auto frame = sheet.subspan(top * pitch + left * 4);
  ///     const auto hero = Mask::from_rgba(frame, 16, 24, pitch, 128);
  [[nodiscard]] static Mask from_rgba(std::span<const std::uint8_t> rgba, std::int32_t width,
                                      std::int32_t height, std::int32_t stride = 0,
                                      std::int32_t threshold = 1) {
    const std::int64_t row = std::int64_t{4} * width;
    const std::int64_t step = stride == 0 ? row : stride;
    if (width <= 0 || height <= 0 || step < row || std::cmp_less(rgba.size(), row) ||
        std::cmp_less((rgba.size() - static_cast<std::uint64_t>(row)) / static_cast<std::uint64_t>(step),
                      height - 1))
      return {};
    const auto is_solid = [&](std::int64_t x, std::int64_t y) {
      return rgba[static_cast<std::size_t>(y * step + 4 * x + 3)] >= threshold;
    };
    return from_function(is_solid, width, height);
  }

  /// Whether that pixel is solid; false outside the mask.
  ///
  ///     if (cloud.at(mouse.x - left, mouse.y - top))
  ///       select();
  [[nodiscard]] bool at(std::int32_t x, std::int32_t y) const noexcept { return bitmap_.at(x, y); }
  /// -0.5 would be cut to 0, which is inside: round a position first.
  template <class X, class Y>
    requires(std::floating_point<X> || std::floating_point<Y>)
  bool at(X x, Y y) const = delete;

  [[nodiscard]] std::int32_t width() const noexcept { return bitmap_.width(); }
  [[nodiscard]] std::int32_t height() const noexcept { return bitmap_.height(); }

 private:
  friend bool mask_overlaps(const Mask& a, Vec<std::int32_t> a_at, const Mask& b,
                            Vec<std::int32_t> b_at) noexcept;
  friend std::optional<MaskHit> mask_sweep(const Mask& mover, Vec<std::int32_t> from, Vec<std::int32_t> delta,
                                           const Mask& wall, Vec<std::int32_t> wall_at) noexcept;

  detail::Bitmap bitmap_;
};

/// Whether a solid pixel of `a` lies on a solid pixel of `b`.
///
///     if (mask_overlaps(ship, ship_at, rock, rock_at))
///       explode();
[[nodiscard]] inline bool mask_overlaps(const Mask& a, Vec<std::int32_t> a_at, const Mask& b,
                                        Vec<std::int32_t> b_at) noexcept {
  const auto first = a.bitmap_.bounds(a_at);
  const auto second = b.bitmap_.bounds(b_at);
  return first.overlaps(second) && first.solid() && second.solid() &&
         a.bitmap_.first_shared(b.bitmap_, {second.x.start - first.x.start, second.y.start - first.y.start});
}

/// Walks `mover` from `from` by `delta`, one pixel on one axis at a time, until a step would put it on
/// `wall`: {position, normal, time, contact}. Nothing if every step is free, even if the last one ends flush.
///
///     if (const auto hit = mask_sweep(ship, ship_at, velocity, cave, {0, 0}))
///       ship_at = hit->position;
///
/// Counting from 0, step i on x is due at (i + 1/2) / |delta.x| and step j on y at (j + 1/2) / |delta.y|; x
/// goes first in a tie. So the walk depends on `delta` alone, and of one move's hits the least `time` is the
/// first. Starting on the wall is a hit at `from`, at time 0, with a zero normal.
[[nodiscard]] inline std::optional<MaskHit> mask_sweep(const Mask& mover, Vec<std::int32_t> from,
                                                       Vec<std::int32_t> delta, const Mask& wall,
                                                       Vec<std::int32_t> wall_at) noexcept {
  using detail::Point;
  using Limits = std::numeric_limits<std::int32_t>;
  const auto start = mover.bitmap_.bounds(from);
  const auto target = wall.bitmap_.bounds(wall_at);
  if (!start.solid() || !target.solid()) return std::nullopt;

  // The offsets from `from` at which the mover is in range and the two rectangles overlap.
  const auto lowest = [](auto own, auto other) {
    return std::max<std::int64_t>(other.start - own.size + 1, Limits::min()) - own.start;
  };
  const auto highest = [](auto own, auto other) {
    return std::min<std::int64_t>(other.end() - 1, Limits::max() - own.size) - own.start;
  };
  detail::Walk walk(delta);
  if (!walk.confine({lowest(start.x, target.x), lowest(start.y, target.y)},
                    {highest(start.x, target.x), highest(start.y, target.y)}))
    return std::nullopt;

  const auto narrow = [](std::int64_t x, std::int64_t y) {
    return Vec{static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
  };
  // The first turn tests the walk's start itself, as a step of no length.
  Point free = walk.offset();
  Fraction time = walk.time();
  do {
    const Point next = walk.offset();
    const Point on_wall{start.x.start + next.x - wall_at.x, start.y.start + next.y - wall_at.y};
    if (const auto pixel = wall.bitmap_.first_shared(mover.bitmap_, on_wall)) {
      return MaskHit{narrow(from.x + free.x, from.y + free.y), narrow(free.x - next.x, free.y - next.y), time,
                     narrow(wall_at.x + pixel->x, wall_at.y + pixel->y)};
    }
    free = next;
    time = walk.time();
  } while (walk.step());
  return std::nullopt;
}

}  // namespace graze
