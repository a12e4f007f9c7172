#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "present/colour/palette.hpp"

namespace wingbeat::present {

/// Scales pixels by any factor. Each new pixel is the mean of what it covers, so shrinking drops no row or
/// column, and enlarging softens only the seams that fall within a pixel.
class Resampler {
 public:
  Resampler() = default;
  Resampler(Size from, Size to);

  void scale(std::span<const Pixel> from, std::span<Pixel> to);

 private:
  /// An old row's or column's part in a new one.
  struct Share {
    int from;
    int weight;  ///< In 256ths.
    bool last;   ///< The last part of that new row or column.
  };

  static std::vector<Share> shares(int from, int to);

  std::vector<Share> rows_;
  std::vector<Share> columns_;
  /// The weighted sum of old rows so far, for each channel of each pixel.
  std::vector<std::uint16_t> row_sums_;
};

}  // namespace wingbeat::present
