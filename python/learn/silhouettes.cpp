#include "learn/silhouettes.hpp"

#include <algorithm>

#include "learn/course_set.hpp"
#include "sim/masks.hpp"

namespace wingbeat::learn {
namespace {

/// Each stretch of a row either lengthens the box right above it or starts a new one.
Silhouette trace(const graze::Mask& mask) {
  Silhouette boxes;
  for (int y = 0; y < mask.height(); ++y) {
    for (int x = 0; x < mask.width(); ++x) {
      const int left = x;
      while (mask.at(x, y)) ++x;
      if (x == left) continue;
      const auto above = std::ranges::find_if(boxes, [&](Rect box) {
        return box.left == left && box.width == x - left && box.top + box.height == y;
      });
      if (above == boxes.end()) {
        boxes.push_back({left, y, x - left, 1});
      } else {
        ++above->height;
      }
    }
  }
  return boxes;
}

}  // namespace

const Silhouettes& silhouettes() {
  static const Silhouettes traced = [] {
    const sim::Masks& masks = ruleset().masks();
    Silhouettes all;
    std::ranges::transform(masks.birds, all.birds.begin(), trace);
    std::ranges::transform(masks.uppers, all.uppers.begin(), trace);
    std::ranges::transform(masks.lowers, all.lowers.begin(), trace);
    all.dragonfly = trace(masks.dragonfly);
    return all;
  }();
  return traced;
}

}  // namespace wingbeat::learn
