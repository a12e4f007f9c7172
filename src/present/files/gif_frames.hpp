#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "present/colour/palette.hpp"
#include "replay/run.hpp"

// The frames of a run's GIF. The command line and the Python package each compress them with a library of
// their own.
namespace wingbeat::present {

inline constexpr int gif_ticks_per_frame = 4;

/// How many frames show a run from `first_tick` until its bird has dropped.
int gif_frame_count(const replay::Run& run, std::int32_t first_tick);
/// How long a frame stays.
int gif_centiseconds(const replay::Run& run, int frame);

/// A picture as indices into its own colours.
struct GifFrame {
  /// The transparent index, for what the frame before already shows.
  static constexpr std::uint8_t unchanged = 0;

  std::vector<std::array<std::uint8_t, 3>>
      colours;  ///< Red, green and blue. Their number is a power of two, up to 256.
  std::vector<std::uint8_t> indices;
};

/// Turns pictures of one size into frames. Where one has more colours than a GIF may, close ones are merged.
class GifIndexer {
 public:
  GifFrame next(std::span<const Pixel> picture);

 private:
  std::vector<Pixel> shown_;
};

}  // namespace wingbeat::present
