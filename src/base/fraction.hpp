#pragma once

#include <algorithm>
#include <cstdint>

namespace wingbeat {

/// Fractions are whole numbers of 256ths, so that pictures come out the same everywhere.
inline constexpr int fraction_one = 256;

/// From 0 to `fraction_one` as `age` goes from 0 to `duration`: quickly at first, then settling.
constexpr int ease_out(std::int64_t age, std::int64_t duration) {
  const auto done = static_cast<int>(std::clamp<std::int64_t>(age, 0, duration) * fraction_one / duration);
  const int left = fraction_one - done;
  return fraction_one - left * left * left / (fraction_one * fraction_one);
}

}  // namespace wingbeat
