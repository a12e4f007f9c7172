#include <algorithm>
#include <cmath>
#include <numbers>

#include "learn/observation.hpp"
#include "learn/silhouettes.hpp"

namespace wingbeat::learn {
namespace {

constexpr int ray_count = std::tuple_size_v<Lidar>;

/// The rays lie at half degrees, so none is level or upright and all of these are finite.
struct Rays {
  Lidar slope;       ///< Rows for each column; it rises from ray to ray.
  Lidar per_column;  ///< The reading that one column adds.
  Lidar per_row;     ///< Negative for a ray that goes up.
};

const Rays rays = []() noexcept {
  Rays made{};
  for (int ray = 0; ray < ray_count; ++ray) {
    const double angle = ((ray + 0.5) / ray_count - 0.5) * std::numbers::pi;
    made.slope[ray] = static_cast<float>(std::tan(angle));
    made.per_column[ray] = static_cast<float>(1 / (std::cos(angle) * lidar_reach));
    made.per_row[ray] = static_cast<float>(1 / (std::sin(angle) * lidar_reach));
  }
  return made;
}();

/// A box's edges, from where the rays start.
struct Edges {
  float left, top, right, bottom;

  Edges(Rect box, Point origin)
      : left(static_cast<float>(box.left - origin.x)),
        top(static_cast<float>(box.top - origin.y)),
        right(left + static_cast<float>(box.width)),
        bottom(top + static_cast<float>(box.height)) {}
};

/// The first ray that passes below a corner.
int first_ray_below(float x, float y) {
  if (x <= 0) return y < 0 ? 0 : ray_count;
  return static_cast<int>(std::ranges::lower_bound(rays.slope, y / x) - rays.slope.begin());
}

/// The slab test, without a branch, so that compilers run it on several rays at once.
void shorten(Lidar& lidar, int first, int last, Edges box) {
  for (int ray = first; ray < last; ++ray) {
    const float at_top = box.top * rays.per_row[ray];
    const float at_bottom = box.bottom * rays.per_row[ray];
    const float enter = std::max(box.left * rays.per_column[ray], std::min(at_top, at_bottom));
    const float leave = std::min(box.right * rays.per_column[ray], std::max(at_top, at_bottom));
    const float hit = std::max(enter, 0.0F) < leave ? enter : 1;
    lidar[ray] = std::min(lidar[ray], hit);
  }
}

}  // namespace

void observe(const Episode& episode, Lidar& lidar) {
  const Point origin = episode.world().bird.pixel();
  const auto ceiling = static_cast<float>(-origin.y);
  const auto ground = static_cast<float>(sim::field_height - origin.y);
  for (int ray = 0; ray < ray_count; ++ray)
    lidar[ray] = std::min(1.0F, std::max(ceiling * rays.per_row[ray], ground * rays.per_row[ray]));

  const auto cast_at = [&](const Silhouette& silhouette, Rect place) {
    const Edges whole(place, origin);
    const float top = std::max(whole.top, ceiling);
    const float bottom = std::min(whole.bottom, ground);
    const int first = first_ray_below(top < 0 ? whole.left : whole.right, top);
    const int last = first_ray_below(bottom > 0 ? whole.left : whole.right, bottom);
    for (const Rect box : silhouette)
      shorten(lidar, first, last, Edges(box, {origin.x - place.left, origin.y - place.top}));
  };
  for_each_half(episode.world(), origin.x, origin.x + lidar_reach, cast_at);
}

}  // namespace wingbeat::learn
