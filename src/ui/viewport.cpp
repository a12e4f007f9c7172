#include "ui/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace wingbeat::ui {
namespace {

/// Menus can be laid out in this much.
constexpr Size least_room{min_picture.width, 150};
/// CSS pixels to a picture pixel below which words cannot be read.
constexpr double least_legible_scale = 0.6;

int round_up(double value) { return static_cast<int>(std::ceil(value - 1e-6)); }

/// The largest whole scale at which the ground takes at most a quarter of the height, or a third of an
/// upright window's.
std::optional<double> whole_scale(Size window) {
  const int tallest = window.height > window.width ? ground_top * 3 / 2 : ground_top * 4 / 3;
  int scale = std::min(window.width / min_picture.width, window.height / min_picture.height);
  // With steps this fine there is no need to give up ground.
  while (scale > 1 && window.height / (scale - 1) <= usual_picture.height + 32) --scale;
  if (scale == 0 || round_up(1.0 * window.height / scale) > tallest) return std::nullopt;
  return scale;
}

double largest_scale(Size window, Size picture) {
  return std::min(1.0 * window.width / picture.width, 1.0 * window.height / picture.height);
}

}  // namespace

Viewport fit(Display display) {
  constexpr int largest_window = 1 << 16;
  const Size window{std::clamp(display.size.width, 1, largest_window),
                    std::clamp(display.size.height, 1, largest_window)};
  const double density = std::clamp(display.density, 25, 800) / 100.0;

  // Scales are device pixels to a picture pixel. A low window gives up ground to keep things large.
  const int rows =
      std::clamp(static_cast<int>(window.height / density), min_picture.height, usual_picture.height);
  const double legible = std::max(1.0, least_legible_scale * density);
  double scene_scale = whole_scale(window).value_or(0);
  if (scene_scale < legible) scene_scale = largest_scale(window, {min_picture.width, rows});
  double scale = scene_scale;
  if (scale < legible) {
    const double comfortable = std::max(legible, std::round(1.45 * density) / 2);
    scale = std::min(comfortable, largest_scale(window, least_room));
  }

  const auto cover = [&](double at_scale) {
    const double widest = max_picture.width * scene_scale;
    const double tallest = max_picture.height * scene_scale;
    return Size{round_up(std::min<double>(window.width, widest) / at_scale),
                round_up(std::min<double>(window.height, tallest) / at_scale)};
  };
  const Size picture = cover(scale);
  const Size shown{round_up(picture.width * scale), round_up(picture.height * scale)};
  return {.picture = picture,
          .scene = cover(scene_scale),
          .target = {std::max(0, (window.width - shown.width) / 2),
                     std::max(0, (window.height - shown.height) / 2), shown.width, shown.height},
          .control_side = round_up((display.touch ? 44 : 24) * density / scale)};
}

Rect Viewport::to_picture(Rect in_scene) const {
  const int left = in_scene.left * picture.width / scene.width;
  const int top = in_scene.top * picture.height / scene.height;
  return {left, top, round_up(1.0 * (in_scene.left + in_scene.width) * picture.width / scene.width) - left,
          round_up(1.0 * (in_scene.top + in_scene.height) * picture.height / scene.height) - top};
}

int bird_column(int scene_width) { return std::min(scene_width * 5 / 18, view_behind); }

}  // namespace wingbeat::ui
