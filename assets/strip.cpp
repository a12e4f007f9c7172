#include "assets/strip.hpp"

#include <algorithm>

namespace wingbeat::assets {

void draw_around(Picture& strip, const Picture& sprite, Point at) {
  const int x = along_strip(at.x);
  strip.draw(sprite, {x, at.y});
  strip.draw(sprite, {x - strip_width, at.y});
}

void show_row(Picture& frame, int y, const Ink* strip_row, std::int64_t distance) {
  const int start = along_strip(distance);
  const int before_join = std::min(frame.width(), strip_width - start);
  overlay(strip_row + start, frame.row(y), before_join);
  overlay(strip_row, frame.row(y) + before_join, frame.width() - before_join);
}

}  // namespace wingbeat::assets
