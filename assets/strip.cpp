#include "assets/strip.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace wingbeat::assets {

std::optional<int> Segment::column_of(int x, int width) const {
  const int column = along_strip(x + width - left) - width;
  return column < segment_width ? std::optional(column) : std::nullopt;
}

bool ScrollingLayer::draw_if_missing(int x) {
  Picture& picture = segments_[x / segment_width];
  if (picture.width() > 0) return false;
  Segment segment{{segment_width, layer_->height}, x - x % segment_width, layer_->top};
  layer_->draw(segment);
  picture = std::move(segment.picture);

  static constexpr std::array<Ink, panel_width> nothing{};
  for (int column = 0; column < segment_width; column += panel_width) {
    int& empty = empty_rows_[(segment.left + column) / panel_width];
    while (empty < picture.height() &&
           std::memcmp(picture.row(empty) + column, nothing.data(), panel_width) == 0)
      ++empty;
  }
  return true;
}

bool ScrollingLayer::draw_ahead(std::int64_t distance) {
  for (int ahead = 0; ahead < strip_width; ahead += segment_width) {
    if (draw_if_missing(along_strip(distance + ahead))) return true;
  }
  return false;
}

void ScrollingLayer::show(Picture& frame, int top, std::int64_t distance) {
  for (int x = -along_strip(distance) % panel_width; x < frame.width(); x += panel_width) {
    const int left = along_strip(distance + x);
    draw_if_missing(left);
    const int empty = empty_rows_[left / panel_width];
    frame.draw(segments_[left / segment_width],
               {left % segment_width, empty, panel_width, layer_->height - empty}, {x, top + empty});
  }
}

}  // namespace wingbeat::assets
