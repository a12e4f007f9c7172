#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "learn/environment.hpp"
#include "present/painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::learn {

/// Draws the game's own picture of an episode, as `wingbeat render` would of its replay.
class EpisodeRenderer {
 public:
  static constexpr Size size = ui::usual_scene;
  /// The size of a picture in memory: red, green and blue, row by row.
  static constexpr std::size_t bytes = std::size_t{3} * size.width * size.height;

  /// Shows the oldest of one or more environments' episodes, with those that fly beside it on its course as a
  /// flock.
  void render(std::span<const Environment> environments, std::span<std::uint8_t> picture);

 private:
  present::Painter painter_;
  std::uint32_t revision_ = 0;
};

}  // namespace wingbeat::learn
