#include "present/palette.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "present/colours.hpp"

namespace wingbeat::present {
namespace {

Pixel to_pixel(Colour colour) {
  return std::bit_cast<Pixel>(std::array{static_cast<std::uint8_t>(colour >> 16),
                                         static_cast<std::uint8_t>(colour >> 8),
                                         static_cast<std::uint8_t>(colour), std::uint8_t{255}});
}

}  // namespace

Palette palette_for(const app::Scene& scene) {
  const Colours colours = colours_under(theme_for(scene), scene.look.plumage);
  Palette palette;
  for (int ink = 0; ink < assets::bank_size; ++ink) {
    palette[ink] = to_pixel(colours[ink]);
    palette[ink + assets::bank_size] = to_pixel(mix(colours[ink], 0x1c1444, 100));
    palette[ink + 2 * assets::bank_size] = to_pixel(mix(colours[ink], 0xfffcf0, 84));
  }
  palette.back() = palette.front();
  return palette;
}

void to_pixels(const assets::Picture& picture, const Palette& palette, std::span<Pixel> pixels) {
  const auto inks = picture.inks();
  for (std::size_t i = 0; i < inks.size(); ++i) pixels[i] = palette[inks[i]];
}

}  // namespace wingbeat::present
