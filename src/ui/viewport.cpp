#include "ui/viewport.hpp"

#include <algorithm>

namespace wingbeat::ui {
namespace {

constexpr int divide_up(int value, int divisor) { return (value + divisor - 1) / divisor; }

int whole_scale(Size window) {
  const int largest = std::min(window.width / min_picture.width, window.height / min_picture.height);
  const int usual = std::max(1, window.height / usual_picture.height);
  const bool too_much_ground = window.height / usual > 600;
  return std::min(largest, too_much_ground ? usual + 1 : usual);
}

}  // namespace

Viewport fit(Size window) {
  constexpr int largest_window = 1 << 16;
  window = {std::clamp(window.width, 1, largest_window), std::clamp(window.height, 1, largest_window)};

  // The scale is device / logical pixels.
  int device = whole_scale(window);
  int logical = 1;
  if (device == 0) {
    const bool narrow = window.width * min_picture.height < window.height * min_picture.width;
    device = narrow ? window.width : window.height;
    logical = narrow ? min_picture.width : min_picture.height;
  }
  const Size picture{std::min(divide_up(window.width * logical, device), max_picture.width),
                     std::min(divide_up(window.height * logical, device), max_picture.height)};
  const Size shown{picture.width * device / logical, picture.height * device / logical};
  return {picture,
          {std::max(0, (window.width - shown.width) / 2), std::max(0, (window.height - shown.height) / 2),
           shown.width, shown.height}};
}

int bird_column(int picture_width) { return std::min(picture_width * 5 / 18, view_behind); }

}  // namespace wingbeat::ui
