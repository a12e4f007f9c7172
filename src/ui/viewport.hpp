#pragma once

#include "base/geometry.hpp"
#include "sim/rules.hpp"

namespace wingbeat::ui {

/// The bar's lower edge is the ceiling.
inline constexpr int bar_height = 32;
inline constexpr int ground_top = bar_height + sim::field_height;

inline constexpr Size usual_picture{288, 512};
/// A short window loses some ground before it loses a step of scale.
inline constexpr Size min_picture{288, ground_top + 16};
inline constexpr Size max_picture{2048, 1024};

/// The most that a picture shows behind the bird's centre.
inline constexpr int view_behind = 512;

struct Viewport {
  Size picture;
  /// Where the picture goes in the window, in device pixels. Its size is a whole multiple of the picture's,
  /// so it may overhang by less than one picture pixel. Only a window below `min_picture` shrinks it, and
  /// only a shape beyond `max_picture` leaves margins.
  Rect target;
};

/// Fits a picture to a window of any size in device pixels.
Viewport fit(Size window);

/// The column at which the camera holds the bird's centre.
int bird_column(int picture_width);

}  // namespace wingbeat::ui
