#include "assets/girder.hpp"

#include <string_view>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"

namespace wingbeat::assets {

Picture draw_girder() {
  // Row by row along the iron ramp: the top flange, the web in its shadow, the bottom flange.
  constexpr std::string_view section = "2111000000000000000000000021111";
  static_assert(section.size() == girder_height - 1);
  Picture strip(strip_width, girder_height);
  for (int y = 0; const char tone : section) {
    strip.fill({0, y++, strip_width, 1}, static_cast<Ink>(ink::iron_dark + tone - '0'));
  }
  strip.fill({0, girder_height - 1, strip_width, 1}, ink::outline);
  for (int x = 0; x < strip_width; x += 48) {
    for (int y = 0; y < 21; ++y) {
      strip.fill({x + y + 1, 5 + y, 4, 1}, ink::iron);
      strip.fill({x + 43 - y, 5 + y, 4, 1}, ink::iron);
    }
  }
  for (int x = 5; x < strip_width; x += 12) stamp(strip, {x, 28}, 3, "22.200", ink::iron_dark);
  return strip;
}

}  // namespace wingbeat::assets
