#pragma once

#include <span>

#include "present/files/gif_frames.hpp"
#include "present/files/replay_frames.hpp"
#include "present/painter.hpp"

namespace wingbeat::learn {

/// The frames of a GIF of one run or a flock, from the first flap until the last bird has dropped. A flight
/// of over a minute loses its middle.
class Animation {
 public:
  static constexpr Size size = ui::usual_scene;

  /// Takes at least one run, all on one course.
  explicit Animation(std::span<const replay::Run> runs) : frames_(runs, ui::Viewport{}) {}

  int frame_count() const;
  int centiseconds(int frame) const { return present::gif_centiseconds(frames_.run(), frame); }
  /// Draws the frames, one after the other.
  present::GifFrame next();

 private:
  present::ReplayFrames frames_;
  present::Painter painter_;
  present::GifIndexer indexer_;
  int drawn_ = 0;
};

}  // namespace wingbeat::learn
