#include "assets/girder.hpp"

#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {

Picture draw_girder() {
  constexpr int width = 48;
  static constexpr auto parts = std::to_array<Part>({
      {ink::iron, 0, 0, width, girder_height},
      {ink::iron_dark, 0, 4, width, 22},  // the web, in the shadow of the top flange
      {ink::iron_light, 0, 0, width, 1, {2, 0, 26}},
      {ink::iron, 1, 5, 4, 1, {21, 20, 20}},  // lattice
      {ink::iron, 43, 5, 4, 1, {21, -20, 20}},
      {ink::iron_dark, 6, 29, 2, 1, {4, 36}},  // rivets
      {ink::iron_light, 5, 28, 2, 1, {4, 36}},
      {ink::iron_light, 5, 29, 1, 1, {4, 36}},
      {ink::outline, 0, girder_height - 1, width, 1},
  });
  Picture panel(width, girder_height);
  draw_parts(panel, {0, 0}, parts);
  return panel;
}

}  // namespace wingbeat::assets
