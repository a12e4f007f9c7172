#pragma once

#include <span>

#include "present/files/gif_frames.hpp"
#include "present/files/replay_frames.hpp"
#include "present/painter.hpp"

namespace wingbeat::learn {

/// The frames of a GIF of one run or a flock, from the first flap until the last bird has dropped. A flight
/// of over a minute loses its middle.
///
/// A notebook stores the whole file, and a GIF pays for every pixel that moves. So this one has every other
/// frame of `wingbeat render`'s, its scenery and its time of day stand still, and it shows only the edge of
/// the ground.
class Animation {
 public:
  static constexpr Size size{ui::usual_scene.width, ui::bar_height + sim::field_height + 8};

  /// Takes at least one run, all on one course.
  explicit Animation(std::span<const replay::Run> runs) : frames_(runs, ui::Viewport{}) {}

  int frame_count() const;
  int centiseconds(int frame) const;
  /// Draws the frames, one after the other.
  present::GifFrame next();

 private:
  int uncut_frame_count() const;

  present::ReplayFrames frames_;
  present::Painter painter_;
  present::GifIndexer indexer_;
  int drawn_ = 0;
};

}  // namespace wingbeat::learn
