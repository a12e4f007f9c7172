#include "learn/animation.hpp"

#include <algorithm>

namespace wingbeat::learn {
namespace {

constexpr int frames_per_second = sim::ticks_per_second / present::gif_ticks_per_frame;
/// Of a longer flight, this much of the start and of the end is shown.
constexpr int opening_frames = 45 * frames_per_second;
constexpr int closing_frames = 15 * frames_per_second;

}  // namespace

int Animation::frame_count() const {
  return std::min(present::gif_frame_count(frames_.run(), 0), opening_frames + closing_frames);
}

present::GifFrame Animation::next() {
  const int cut = drawn_ < opening_frames ? 0 : present::gif_frame_count(frames_.run(), 0) - frame_count();
  return indexer_.next(painter_.paint(frames_.at((drawn_++ + cut) * present::gif_ticks_per_frame)));
}

}  // namespace wingbeat::learn
