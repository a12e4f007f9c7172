#pragma once

#include <algorithm>
#include <cstdint>

#include "app/scene.hpp"

namespace wingbeat::app {

/// From 0 to `whole` as `age` goes from 0 to `duration`: quickly at first, then settling.
constexpr int ease_out(std::int64_t age, std::int64_t duration) {
  const auto left = static_cast<int>(whole - std::clamp<std::int64_t>(age, 0, duration) * whole / duration);
  return whole - left * left * left / (whole * whole);
}

}  // namespace wingbeat::app
