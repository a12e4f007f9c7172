#pragma once

#include <span>
#include <vector>

#include "present/files/replay_frames.hpp"
#include "present/painter.hpp"
#include "present/resampler.hpp"

namespace wingbeat::cli {

/// Draws pictures of runs on one course, as a window of the given size would show them.
class ReplayRenderer {
 public:
  ReplayRenderer(std::span<const replay::Run> runs, Size size);

  /// The longest run, which the picture follows.
  const replay::Run& run() const { return frames_.run(); }
  /// Draws the moment `tick`. The pixels are valid until the next call.
  std::span<const present::Pixel> render(std::int32_t tick);

 private:
  Size size_;
  ui::Viewport viewport_;
  present::ReplayFrames frames_;
  present::Painter painter_;
  present::Resampler resampler_;
  std::vector<present::Pixel> scaled_;
  std::vector<present::Pixel> pixels_;
};

}  // namespace wingbeat::cli
