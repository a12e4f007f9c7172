// A mask's pixels, one bit each, and the search for a pixel that two of them share.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "geometry.hpp"

namespace graze::detail {

/// Pixels are kept in upright strips 64 wide, a word a row, with the leftmost pixel in the lowest bit. Two
/// strips are the same distance apart in every row, so comparing them costs a shift and an AND for each row.
class Bitmap {
 public:
  Bitmap() = default;

  template <class IsSolid>
  Bitmap(std::int32_t width, std::int32_t height, IsSolid& is_solid)
      : words_(static_cast<std::size_t>((width + strip_width - 1) / strip_width * height)),
        width_(width),
        height_(height) {
    for (std::int32_t y = 0; y < height; ++y) {
      for (std::int32_t x = 0; x < width; ++x) {
        if (is_solid(std::as_const(x), std::as_const(y)))
          words_[index(x / strip_width, y)] |= std::uint64_t{1} << (x % strip_width);
      }
    }
  }

  // A bitmap that was moved from has lost its words but not its size.
  std::int32_t width() const { return words_.empty() ? 0 : width_; }
  std::int32_t height() const { return words_.empty() ? 0 : height_; }

  bool at(std::int32_t x, std::int32_t y) const {
    return bounds({}).contains({x, y}) && (words_[index(x / strip_width, y)] >> (x % strip_width) & 1) != 0;
  }

  Rect<std::int64_t> bounds(Vec<std::int32_t> at) const { return {{at.x, width()}, {at.y, height()}}; }

  /// The topmost, then leftmost, of this bitmap's pixels that `other` covers when its corner is at `offset`.
  std::optional<Point> first_shared(const Bitmap& other, Point offset) const {
    const std::int64_t left = std::max<std::int64_t>(offset.x, 0);
    const std::int64_t right = std::min<std::int64_t>(offset.x + other.width_, width_);
    const std::int64_t top = std::max<std::int64_t>(offset.y, 0);
    std::int64_t rows = std::min<std::int64_t>(offset.y + other.height_, height_) - top;

    std::optional<Point> first;
    // Each turn takes the columns from `x` up to the next edge of a strip in either bitmap.
    for (std::int64_t x = left; x < right && rows > 0;) {
      const std::int64_t other_x = x - offset.x;
      const std::int64_t shift = x % strip_width;
      const std::int64_t other_shift = other_x % strip_width;
      const std::uint64_t* words = &words_[index(x / strip_width, top)];
      const std::uint64_t* other_words = &other.words_[other.index(other_x / strip_width, top - offset.y)];
      const auto shared = [&](std::int64_t row) {
        return (words[row] >> shift) & (other_words[row] >> other_shift);
      };

      // Most tests find nothing, and a loop with no exit is one that compilers vectorise.
      std::uint64_t any = 0;
      for (std::int64_t row = 0; row < rows; ++row) any |= shared(row);
      if (any != 0) {
        std::int64_t row = 0;
        while (shared(row) == 0) ++row;
        first = Point{x + std::countr_zero(shared(row)), top + row};
        rows = row;  // columns farther right win only with a higher pixel
      }
      x += strip_width - std::max(shift, other_shift);
    }
    return first;
  }

 private:
  static constexpr std::int64_t strip_width = 64;

  std::size_t index(std::int64_t strip, std::int64_t y) const {
    return static_cast<std::size_t>(strip * height_ + y);
  }

  std::vector<std::uint64_t> words_;
  std::int32_t width_ = 0;
  std::int32_t height_ = 0;
};

}  // namespace graze::detail
