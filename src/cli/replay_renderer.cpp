#include "cli/replay_renderer.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace wingbeat::cli {

constexpr auto black = std::bit_cast<present::Pixel>(std::array<std::uint8_t, 4>{0, 0, 0, 255});

ReplayRenderer::ReplayRenderer(std::span<const replay::Run> runs, Size size)
    : size_(size),
      viewport_(ui::fit({size})),
      frames_(runs, viewport_),
      resampler_(viewport_.ui_size, {viewport_.window_rect.width, viewport_.window_rect.height}),
      scaled_(std::size_t(viewport_.window_rect.width) * viewport_.window_rect.height),
      pixels_(std::size_t(size.width) * size.height, black) {}

std::span<const present::Pixel> ReplayRenderer::render(std::int32_t tick) {
  resampler_.scale(painter_.paint(frames_.at(tick)), scaled_);
  const Rect target = viewport_.window_rect;
  const int columns = std::min(target.width, size_.width - target.left);
  for (int y = 0; y < std::min(target.height, size_.height - target.top); ++y)
    std::copy_n(&scaled_[y * target.width], columns, &pixels_[(target.top + y) * size_.width + target.left]);
  return pixels_;
}

}  // namespace wingbeat::cli
