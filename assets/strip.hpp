#pragma once

#include <array>
#include <cstdint>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Scenery is drawn on strips whose ends join. No picture is wider, so none shows a thing twice.
inline constexpr int strip_width = 2048;

/// Where on a strip an endless distance falls.
constexpr int along_strip(std::int64_t distance) { return static_cast<int>(distance & (strip_width - 1)); }

/// Draws a sprite on a strip; what overhangs one end comes in at the other.
void draw_around(Picture& strip, const Picture& sprite, Point at);

/// A finished strip with sky above it. It remembers its skyline, so that showing it skips what is empty.
class Panorama {
 public:
  explicit Panorama(Picture strip);

  int height() const { return strip_.height(); }
  /// Lays it over the frame, from `distance` on, with its first row at `top`.
  void show(Picture& frame, int top, std::int64_t distance) const;

 private:
  static constexpr int panel_width = 64;

  Picture strip_;
  std::array<int, strip_width / panel_width> empty_rows_{};  ///< At the top of each panel.
};

/// Copies a solid row of a strip, from `distance` on, to row `y` of the frame.
void copy_row(Picture& frame, int y, const Ink* strip_row, std::int64_t distance);

}  // namespace wingbeat::assets
