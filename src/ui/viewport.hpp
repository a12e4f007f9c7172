#pragma once

#include "base/geometry.hpp"
#include "sim/rules.hpp"

namespace wingbeat::ui {

/// The bar's lower edge is the ceiling.
inline constexpr int bar_height = 32;
inline constexpr int ground_top = bar_height + sim::field_height;

/// The sizes in which a scene can be painted.
inline constexpr Size usual_picture{288, 512};
inline constexpr Size min_picture{288, ground_top + 16};
inline constexpr Size max_picture{2048, 1024};

/// The most that a picture shows behind the bird's centre in flight.
inline constexpr int view_behind = 512;

/// A window, or the element's box.
struct Display {
  Size size = usual_picture;  ///< In device pixels.
  int density = 100;          ///< Device pixels to 100 CSS pixels.
  bool touch = false;         ///< Whether fingers may press it.

  bool operator==(const Display&) const = default;
};

struct Viewport {
  /// Widgets and presses are in the picture's pixels.
  Size picture = usual_picture;
  /// Usually the same. In a small box the painter shrinks the scene, and words keep their size.
  Size scene = usual_picture;
  /// Where the picture goes in the window, in device pixels. It may overhang by less than one picture pixel,
  /// and only a shape beyond `max_picture` leaves margins.
  Rect target{0, 0, usual_picture.width, usual_picture.height};
  /// Picture pixels that make 44 CSS pixels for a finger, or 24 for a mouse.
  int control_side = 24;

  /// 2 on a phone held sideways, where the scene has twice the picture's pixels so that words are large
  /// enough.
  int widget_scale = 1;
  /// The scene's rows that the bar takes. It grows where its buttons would otherwise hang over the field.
  int bar_rows = bar_height;

  /// The size of the image that the painter gives the shell.
  Size image() const { return {picture.width * widget_scale, picture.height * widget_scale}; }
  bool small() const { return image() != scene; }
  /// A shell enlarges the image by this much with hard edges. Unless that is the target's size, it then
  /// shrinks the result smoothly, which keeps every pixel equally wide.
  int enlargement() const { return (target.width + image().width - 1) / image().width; }
  /// The part of the picture that shows a part of the scene, whose ceiling is at row `bar_height`.
  Rect to_picture(const Rect& in_scene) const;
};

/// Fits a picture to a display of any size.
Viewport fit(const Display& display);

/// The column of the scene at which the camera holds the bird's centre.
int bird_column(int scene_width);

}  // namespace wingbeat::ui
