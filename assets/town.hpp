#pragma once

#include <array>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// The mouth of the tallest chimney in each equal stretch of a strip.
using Chimneys = std::array<Point, 12>;

/// Three strips, each solid along its last row, that grow paler and flatter with distance.
struct Town {
  Picture distant;
  Picture middle;
  Picture nearby;
  Chimneys smoking_chimneys;  ///< On `nearby`.
};

Town draw_town();

}  // namespace wingbeat::assets
