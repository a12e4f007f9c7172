#include "present/files/gif_frames.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace wingbeat::present {
namespace {

/// Colours that differ only in the lowest `spare_bits` of their channels share an index.
GifFrame difference(std::span<const Pixel> picture, std::span<const Pixel> shown, int spare_bits) {
  const Pixel kept_bits = (0xffU << spare_bits & 0xffU) * 0x01010101U;
  // Shorter gaps break up more patterns than they save, and the file grows.
  constexpr std::size_t shortest_gap = 16;
  GifFrame frame{.indices = std::vector(picture.size(), GifFrame::unchanged)};
  frame.colours.emplace_back();
  std::unordered_map<Pixel, std::uint8_t> index_of;
  for (std::size_t i = 0; i < picture.size();) {
    const std::span rest = picture.subspan(i);
    const std::size_t same = std::ranges::mismatch(rest, shown.subspan(i)).in1 - rest.begin();
    if (same >= shortest_gap) {
      i += same;
      continue;
    }
    for (const std::size_t end = i + std::max<std::size_t>(same, 1); i < end; ++i) {
      const auto [entry, is_new] =
          index_of.try_emplace(picture[i] & kept_bits, static_cast<std::uint8_t>(frame.colours.size()));
      const auto [red, green, blue, alpha] = std::bit_cast<std::array<std::uint8_t, 4>>(picture[i]);
      if (is_new) frame.colours.push_back({red, green, blue});
      frame.indices[i] = entry->second;
    }
  }
  frame.colours.resize(std::bit_ceil(std::max<std::size_t>(2, frame.colours.size())));
  return frame;
}

}  // namespace

int gif_frame_count(const replay::Run& run, std::int32_t first_tick) {
  constexpr int drop_ticks = 2 * sim::ticks_per_second;
  return (run.result.ticks + drop_ticks - first_tick) / gif_ticks_per_frame + 1;
}

int gif_centiseconds(const replay::Run& run, int frame) {
  // Rounding each frame's start keeps the whole in time.
  const auto start = [&](int each) {
    return each * gif_ticks_per_frame * 100 * replay::full_speed / (sim::ticks_per_second * run.speed);
  };
  return start(frame + 1) - start(frame);
}

GifFrame GifIndexer::next(std::span<const Pixel> picture) {
  shown_.resize(picture.size());
  // Only a scale that is not whole makes more colours than a GIF can hold.
  GifFrame frame = difference(picture, shown_, 0);
  for (int spare_bits = 2; frame.colours.size() > 256; ++spare_bits)
    frame = difference(picture, shown_, spare_bits);
  std::ranges::copy(picture, shown_.begin());
  return frame;
}

}  // namespace wingbeat::present
