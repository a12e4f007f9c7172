#include "learn/animation.hpp"

#include <algorithm>
#include <cstddef>

namespace wingbeat::learn {
namespace {

constexpr int ticks_per_frame = 2 * present::gif_ticks_per_frame;
constexpr int frames_per_second = sim::ticks_per_second / ticks_per_frame;
/// Of a longer flight, this much of the start and of the end is shown.
constexpr int opening_frames = 45 * frames_per_second;
constexpr int closing_frames = 15 * frames_per_second;

}  // namespace

int Animation::uncut_frame_count() const { return (present::gif_frame_count(frames_.run(), 0) + 1) / 2; }

int Animation::frame_count() const { return std::min(uncut_frame_count(), opening_frames + closing_frames); }

int Animation::centiseconds(int frame) const {
  return present::gif_centiseconds(frames_.run(), 2 * frame) +
         present::gif_centiseconds(frames_.run(), 2 * frame + 1);
}

present::GifFrame Animation::next() {
  const int cut = drawn_ < opening_frames ? 0 : uncut_frame_count() - frame_count();
  present::Frame frame = frames_.at((drawn_++ + cut) * ticks_per_frame);
  frame.scene.look.reduced_motion = true;
  frame.scene.daylight = 0;
  return indexer_.next(painter_.paint(frame).first(std::size_t{size.width} * size.height));
}

}  // namespace wingbeat::learn
