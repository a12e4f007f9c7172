#include "cli/camera.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace wingbeat::cli {

constexpr auto black = std::bit_cast<present::Pixel>(std::array<std::uint8_t, 4>{0, 0, 0, 255});

Camera::Camera(const replay::Run& run, Size size)
    : run_(run),
      size_(size),
      viewport_(ui::fit(size)),
      pixels_(std::size_t(size.width) * size.height, black) {
  app_.resize(viewport_.picture);
}

std::span<const present::Pixel> Camera::shoot(std::int32_t tick) {
  app_.show_still(run_, tick);
  const std::span painted = painter_.paint(app_.frame());

  const auto [picture, target] = viewport_;
  const int columns = std::min(target.width, size_.width - target.left);
  const int rows = std::min(target.height, size_.height - target.top);
  for (int y = 0; y < rows; ++y) {
    const present::Pixel* from = &painted[y * picture.height / target.height * picture.width];
    present::Pixel* to = &pixels_[(target.top + y) * size_.width + target.left];
    for (int x = 0; x < columns; ++x) to[x] = from[x * picture.width / target.width];
  }
  return pixels_;
}

}  // namespace wingbeat::cli
