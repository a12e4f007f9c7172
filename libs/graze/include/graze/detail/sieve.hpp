// Ruling out the far walls of a list a block at a time. The test has no branches and no wide numbers, so that
// compilers turn it into vector instructions.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "geometry.hpp"

namespace graze::detail {

template <class T>
class Sieve {
 public:
  static constexpr std::size_t block = 16;

  constexpr explicit Sieve(const Bounds<Wide<T>>& bounds)
      : low_{narrow(bounds.low.x), narrow(bounds.low.y)},
        high_{narrow(bounds.high.x), narrow(bounds.high.y)} {}

  /// A bit for each of `box_at(0)` to `box_at(block - 1)` that may touch the bounds or be out of range.
  constexpr std::uint32_t candidates(const auto& box_at) const {
    const auto boxes = [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return std::array<Box<T>, block>{box_at(Index)...};
    }(std::make_index_sequence<block>{});
    std::array<Flag, block> far;
    Flag all_far = -1;
    for (std::size_t index = 0; index < block; ++index) {
      far[index] = is_far(boxes[index]);
      all_far &= far[index];
    }
    if (all_far < 0) return 0;
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < block; ++index) bits |= std::uint32_t{far[index] >= 0} << index;
    return bits;
  }

 private:
  /// True if negative.
  using Flag = std::conditional_t<sizeof(T) == sizeof(std::int32_t), std::int32_t, std::int64_t>;

  static constexpr T narrow(Wide<T> edge) {
    if constexpr (std::integral<T>) {
      return static_cast<T>(std::clamp<Wide<T>>(edge, INT32_MIN, INT32_MAX));
    } else {
      return edge + 0;  // -0 becomes 0, so that no difference of equal edges has a sign
    }
  }

  constexpr Flag is_far(const Box<T>& box) const {
    if constexpr (std::integral<T>) {
      const auto wrapped_sum = [](T a, T b) {
        return static_cast<T>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
      };
      const T right = wrapped_sum(box.left, box.width);
      const T bottom = wrapped_sum(box.top, box.height);
      const Flag overflow =
          ((right ^ box.left) & (right ^ box.width)) | ((bottom ^ box.top) & (bottom ^ box.height));
      return ~overflow & (-Flag{box.left > high_.x} | -Flag{right < low_.x} | -Flag{box.top > high_.y} |
                          -Flag{bottom < low_.y});
    } else {
      const auto bits = [](T value) { return std::bit_cast<Flag>(value); };
      const T bulk =
          (magnitude(box.left) + magnitude(box.top)) + (magnitude(box.width) + magnitude(box.height));
      return (bits(magnitude(bulk)) - bits(range_limit<T>)) &
             (bits(high_.x - box.left) | bits(box.right() - low_.x) | bits(high_.y - box.top) |
              bits(box.bottom() - low_.y));
    }
  }

  Vec<T> low_, high_;
};

}  // namespace graze::detail
