#pragma once

#include "base/geometry.hpp"
#include "sim/rules.hpp"

namespace wingbeat::ui {

/// The bar's lower edge is the ceiling.
inline constexpr int bar_height = 32;
inline constexpr int ground_top = bar_height + sim::field_height;

/// The sizes in which a scene can be painted.
inline constexpr Size usual_scene{288, 512};
inline constexpr Size min_scene{288, ground_top + 16};
inline constexpr Size max_scene{2048, 1024};

/// The most that a scene shows behind the bird's centre in flight.
inline constexpr int view_behind = 512;

/// A window, or the element's box.
struct Display {
  Size size = usual_scene;  ///< In device pixels.
  int density = 100;        ///< Device pixels to 100 CSS pixels.
  bool touch = false;       ///< Whether fingers may press it.

  bool operator==(const Display&) const = default;
};

/// How a display is filled. The *scene* is the world, and the *UI* is the widgets over it. The painter puts
/// both into one *framebuffer*, which the shell scales to the window. Usually all three have the same pixels.
struct Viewport {
  /// Widgets and presses are in UI pixels.
  Size ui_size = usual_scene;
  /// In a small box this is larger than the UI: the painter shrinks the scene, and words keep their size.
  Size scene_size = usual_scene;
  /// Where the framebuffer goes in the window, in device pixels. It may overhang by less than one UI pixel,
  /// and only a shape beyond `max_scene` leaves margins.
  Rect window_rect{0, 0, usual_scene.width, usual_scene.height};
  /// UI pixels that make 44 CSS pixels for a finger, or 24 for a mouse.
  int control_side = 24;
  /// Framebuffer pixels to a UI pixel. It is 2 on a phone held sideways, so that words are large enough.
  int widget_scale = 1;
  /// The scene's rows that the bar takes. It grows where its buttons would otherwise hang over the field.
  int bar_rows = bar_height;

  Size framebuffer_size() const { return {ui_size.width * widget_scale, ui_size.height * widget_scale}; }
  bool shrinks_scene() const { return framebuffer_size() != scene_size; }
  /// A shell enlarges the framebuffer by this much with hard edges. Unless that gives `window_rect`'s size,
  /// it then shrinks the result smoothly, which keeps every pixel equally wide.
  int enlargement() const {
    return (window_rect.width + framebuffer_size().width - 1) / framebuffer_size().width;
  }
  /// The part of the UI that lies over a part of the scene, whose ceiling is at row `bar_height`.
  Rect to_ui(const Rect& in_scene) const;
};

/// Which part of the world is shown, apart from the camera's column.
struct Framing {
  Size scene_size;  ///< The scene is shrunk from this size, where it is larger than the framebuffer.
  int bar_rows = bar_height;  ///< The scene's rows that the bar takes.
  int lift = 0;               ///< Rows by which the scene is moved up under the bar.

  /// Where a world pixel is in a UI whose left edge shows the world's column `camera`.
  Point to_ui(Point in_world, int camera, Size ui_size) const {
    return {(in_world.x - camera) * ui_size.width / scene_size.width,
            (in_world.y + bar_rows - lift) * ui_size.height / scene_size.height};
  }
  /// The world pixel at a point of such a UI.
  Point to_world(Point in_ui, int camera, Size ui_size) const {
    return {in_ui.x * scene_size.width / ui_size.width + camera,
            in_ui.y * scene_size.height / ui_size.height - bar_rows + lift};
  }
};

/// Fits the scene and the UI to a display of any size.
Viewport fit(const Display& display);

/// The column of the scene at which the camera holds the bird's centre.
int bird_column(int scene_width);

}  // namespace wingbeat::ui
