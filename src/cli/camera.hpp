#pragma once

#include <span>
#include <vector>

#include "game/app.hpp"
#include "present/painter.hpp"

namespace wingbeat::cli {

/// Takes pictures of a run, as a window of the given size would show it.
class Camera {
 public:
  /// `run` must outlive the camera.
  Camera(const replay::Run& run, Size size);

  /// Valid until the next call.
  std::span<const present::Pixel> shoot(std::int32_t tick);

 private:
  const replay::Run& run_;
  Size size_;
  ui::Viewport viewport_;
  game::App app_{{.intro = false}};
  present::Painter painter_;
  std::vector<present::Pixel> pixels_;
};

}  // namespace wingbeat::cli
