#include "ui/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace wingbeat::ui {
namespace {

/// Menus can be laid out in this much.
constexpr Size least_room{min_scene.width, 150};
/// CSS pixels to a UI pixel below which words cannot be read.
constexpr double least_legible_scale = 0.6;

/// CSS pixels.
constexpr int finger_size = 44;

int round_up(double value) { return static_cast<int>(std::ceil(value - 1e-6)); }

/// The largest whole scale at which the ground takes at most a quarter of the height, or a third of an
/// upright window's.
std::optional<double> whole_scale(Size window) {
  const int tallest = window.height > window.width ? ground_top * 3 / 2 : ground_top * 4 / 3;
  int scale = std::min(window.width / min_scene.width, window.height / min_scene.height);
  // With steps this fine there is no need to give up ground.
  while (scale > 1 && window.height / (scale - 1) <= usual_scene.height + 32) --scale;
  if (scale == 0 || round_up(1.0 * window.height / scale) > tallest) return std::nullopt;
  return scale;
}

double largest_scale(Size window, Size content) {
  return std::min(1.0 * window.width / content.width, 1.0 * window.height / content.height);
}

/// Device pixels to a pixel of the scene, and to a pixel of the UI.
struct Scales {
  double scene;
  double ui;
  int widget_scale = 1;
};

Scales usual_scales(Size window, double density) {
  // A low window gives up ground to keep things large.
  const int rows =
      std::clamp(static_cast<int>(window.height / density), min_scene.height, usual_scene.height);
  const double legible = std::max(1.0, least_legible_scale * density);
  double scene = whole_scale(window).value_or(0);
  if (scene < legible) scene = largest_scale(window, {min_scene.width, rows});
  if (scene >= legible) return {scene, scene};
  const double comfortable = std::max(legible, std::round(1.45 * density) / 2);
  return {scene, std::min(comfortable, largest_scale(window, least_room))};
}

/// Makes room for a bar as high as a finger above the whole field.
Scales scales_for_fingers(Size window, double density) {
  constexpr int below_bar = min_scene.height - bar_height;
  const double finger = finger_size * density;
  const double doubled =
      std::min(window.height / (below_bar + 2.0 * bar_height), (window.height - finger) / below_bar);
  const bool low = window.height < below_bar * density + finger;
  if (low && doubled >= 1 && window.width >= 2 * min_scene.width * doubled &&
      window.width <= max_scene.width * doubled)
    return {doubled, 2 * doubled, 2};
  Scales scales = usual_scales(window, density);
  if (scales.scene != scales.ui) {
    const double bar = std::max(finger, bar_height * scales.ui);
    scales.scene = std::min(scales.scene, (window.height - bar) / below_bar);
  }
  return scales;
}

}  // namespace

Viewport fit(const Display& display) {
  constexpr int largest_window = 1 << 16;
  const Size window{std::clamp(display.size.width, 1, largest_window),
                    std::clamp(display.size.height, 1, largest_window)};
  const double density = std::clamp(display.density, 25, 800) / 100.0;
  // In a lower box, a bar for fingers would take too much from the field.
  const bool tall_bar = display.touch && window.height >= 256 * density;
  const Scales scales = tall_bar ? scales_for_fingers(window, density) : usual_scales(window, density);

  const auto cover = [&](double scale) {
    return Size{round_up(std::min<double>(window.width, max_scene.width * scales.scene) / scale),
                round_up(std::min<double>(window.height, max_scene.height * scales.scene) / scale)};
  };
  const Size ui_size = cover(scales.ui);
  const Size shown{round_up(ui_size.width * scales.ui), round_up(ui_size.height * scales.ui)};
  Viewport viewport{
      .ui_size = ui_size,
      .scene_size = cover(scales.scene),
      .window_rect = {std::max(0, (window.width - shown.width) / 2),
                      std::max(0, (window.height - shown.height) / 2), shown.width, shown.height},
      .control_side = round_up((display.touch ? finger_size : 24) * density / scales.ui),
      .widget_scale = scales.widget_scale};
  if (scales.widget_scale > 1) viewport.scene_size = viewport.framebuffer_size();
  if (tall_bar) {
    const int wanted = round_up(1.0 * std::max(bar_height, viewport.control_side) *
                                viewport.scene_size.height / ui_size.height);
    viewport.bar_rows = std::clamp(wanted, bar_height, viewport.scene_size.height - sim::field_height - 4);
  }
  return viewport;
}

Rect Viewport::to_ui(const Rect& in_scene) const {
  const int scene_top = in_scene.top + bar_rows - bar_height;
  const int left = in_scene.left * ui_size.width / scene_size.width;
  const int top = scene_top * ui_size.height / scene_size.height;
  return {left, top,
          round_up(1.0 * (in_scene.left + in_scene.width) * ui_size.width / scene_size.width) - left,
          round_up(1.0 * (scene_top + in_scene.height) * ui_size.height / scene_size.height) - top};
}

int bird_column(int scene_width) { return std::min(scene_width * 5 / 18, view_behind); }

}  // namespace wingbeat::ui
