#pragma once

#include <array>
#include <vector>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Three strips, each solid along its last row, that grow paler and flatter with distance.
struct Town {
  Picture distant;
  Picture middle;
  Picture nearby;
  std::vector<Point> smoking_chimneys;  ///< On `nearby`.
};

Town draw_town();

}  // namespace wingbeat::assets
