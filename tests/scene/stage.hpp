#pragma once

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "assets/ink.hpp"
#include "present/scene/scene_painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {

using assets::Picture;
namespace ink = assets::ink;

/// The bird just before the first pair of obstacles.
class Stage : public ::testing::Test {
 protected:
  Picture painted(Size size = ui::usual_scene) const {
    static ScenePainter painter;
    Picture frame(size.width, size.height);
    painter.paint(frame, scene);
    return frame;
  }

  /// Takes on the art of the mode that has such obstacles.
  void use_art(assets::ObstacleStyle style) {
    rules.style = style;
    rules.place = std::ranges::find(sim::modes, style, &sim::Rules::style)->place;
  }

  void crash() {
    world.crash = sim::Collision{sim::Cause::pipe, scene.bird.centre, {-1, 0}, {world.unscored.x + 4, 30}};
  }

  sim::Rules rules = sim::modes[0];
  sim::World world{rules, 7};
  Scene scene{.world = &world,
              .bird = {{world.unscored.x - 40, 200}, 0},
              .leftmost = world.unscored,
              .camera = world.unscored.x - 120};
};

inline constexpr Rect whole_frame{0, 0, ui::usual_scene.width, ui::usual_scene.height};

/// How many pixels of `area` differ from those `shift` further right in the other picture.
inline int differences(const Picture& a, const Picture& b, Rect area, int shift = 0) {
  int count = 0;
  for (int y = area.top; y < area.top + area.height; ++y) {
    const assets::Ink* one = a.row(y);
    const assets::Ink* other = b.row(y) + shift;
    for (int x = area.left; x < area.left + area.width; ++x) count += one[x] != other[x] ? 1 : 0;
  }
  return count;
}

inline int channel(Pixel pixel, int index) { return static_cast<int>(pixel >> 8 * index & 255); }

/// As WCAG defines these two.
inline double luminance(Pixel pixel) {
  const auto linear = [pixel](int index) {
    const double level = channel(pixel, index) / 255.0;
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}

inline double contrast(Pixel a, Pixel b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace wingbeat::present
