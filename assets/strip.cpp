#include "assets/strip.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace wingbeat::assets {

void draw_around(Picture& strip, const Picture& sprite, Point at) {
  const int x = along_strip(at.x);
  strip.draw(sprite, {x, at.y});
  strip.draw(sprite, {x - strip_width, at.y});
}

Panorama::Panorama(Picture strip) : strip_(std::move(strip)) {
  static constexpr std::array<Ink, panel_width> nothing{};
  for (int x = 0; int& empty : empty_rows_) {
    while (empty < height() && std::memcmp(strip_.row(empty) + x, nothing.data(), panel_width) == 0) ++empty;
    x += panel_width;
  }
}

void Panorama::show(Picture& frame, int top, std::int64_t distance) const {
  for (int x = -along_strip(distance) % panel_width; x < frame.width(); x += panel_width) {
    const int left = along_strip(distance + x);
    const int empty = empty_rows_[left / panel_width];
    frame.draw(strip_, {left, empty, panel_width, height() - empty}, {x, top + empty});
  }
}

void copy_row(Picture& frame, int y, const Ink* strip_row, std::int64_t distance) {
  const int start = along_strip(distance);
  const int before_join = std::min(frame.width(), strip_width - start);
  std::copy_n(strip_row + start, before_join, frame.row(y));
  std::copy_n(strip_row, frame.width() - before_join, frame.row(y) + before_join);
}

}  // namespace wingbeat::assets
