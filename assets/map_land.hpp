#pragma once

#include <span>
#include <vector>

#include "assets/obstacles.hpp"
#include "assets/picture.hpp"

/// The country of each chapter on the journey's map. It is drawn round the stops, so it fits any window.
namespace wingbeat::assets {

/// No obstacle is on the map, so its land and water borrow their inks.
namespace map_ink {
inline constexpr Ink cliff_deep = ink::body_deep, cliff_dark = ink::body_dark, cliff = ink::body;
inline constexpr Ink verge = ink::body_light, road = ink::body_shine;
inline constexpr Ink grass_dark = ink::accent_dark, grass = ink::accent, grass_light = ink::accent_light;
inline constexpr Ink deep = ink::trim_dark, water = ink::trim, shallows = ink::trim_light;
}  // namespace map_ink

/// The colours of those inks in a chapter.
const ObstacleColours& map_colours(int chapter);

/// Where things are on the map, in its own pixels.
struct MapPlan {
  int chapter = 0;
  Size size;
  std::vector<Point> stops;
  std::vector<Rect> covered;  ///< What hides the land, so that nothing is built there.

  bool operator==(const MapPlan&) const = default;
};

/// The points of the road for each leg. Leg 0 comes from the map's edge to the first stop.
inline constexpr int points_per_leg = 96;
/// The road through the stops, from one edge of the map to the other.
std::vector<Point> road_through(const MapPlan& plan);

Picture draw_map(const MapPlan& plan);

}  // namespace wingbeat::assets
