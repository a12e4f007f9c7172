#include "present/colour/palette.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "present/colour/colours.hpp"

namespace wingbeat::present {
namespace {

Pixel to_pixel(Colour colour) {
  return std::bit_cast<Pixel>(std::array{static_cast<std::uint8_t>(colour >> 16),
                                         static_cast<std::uint8_t>(colour >> 8),
                                         static_cast<std::uint8_t>(colour), std::uint8_t{255}});
}

}  // namespace

Palette palette_for(const Scene& scene, const Theme& theme) {
  const Colours colours = colours_for(theme, scene);
  const Colour gleam = mix(theme.clouds.back(), 0xffffff, 150);
  Palette palette;
  std::ranges::transform(colours, palette.begin(), to_pixel);
  for (assets::Ink ink = 0; ink < assets::scene_ink_slots; ++ink)
    palette[assets::darker(ink)] = to_pixel(mix(colours[ink], 0x1c1054, 104));
  for (assets::Ink ink = 0; ink < assets::backdrop_ink_count; ++ink)
    palette[assets::paler(ink)] = to_pixel(mix(colours[ink], gleam, 92));
  return palette;
}

std::span<const Pixel> PixelCache::update(const assets::Picture& picture, const Palette& palette) {
  const std::size_t count = picture.inks().size();
  const bool reusable = count == inks_.size() && palette == palette_;
  if (count != inks_.size()) {
    inks_ = std::vector<assets::Ink>(count);
    pixels_ = std::vector<Pixel>(count);
  }
  palette_ = palette;

  constexpr int block = 16;
  const assets::Ink* inks = picture.inks().data();
  const assets::Ink* const end = inks + count;
  assets::Ink* last = inks_.data();
  Pixel* to = pixels_.data();
  for (; end - inks >= block; inks += block, last += block, to += block) {
    std::array<std::uint64_t, 2> now{};
    std::array<std::uint64_t, 2> before{};
    std::memcpy(now.data(), inks, block);
    std::memcpy(before.data(), last, block);
    if (reusable && now[0] == before[0] && now[1] == before[1]) continue;
    std::memcpy(last, now.data(), block);
    // Sky, clouds and panels are plain or dithered: four inks over and over, which need only four look-ups.
    if (now[0] == now[1] && now[0] == std::rotl(now[0], 32)) {
      const std::array four{palette[inks[0]], palette[inks[1]], palette[inks[2]], palette[inks[3]]};
      for (int i = 0; i < block; i += 4) std::memcpy(to + i, four.data(), sizeof four);
    } else {
      for (int i = 0; i < block; i += 4) {
        const std::array four{palette[inks[i]], palette[inks[i + 1]], palette[inks[i + 2]],
                              palette[inks[i + 3]]};
        std::memcpy(to + i, four.data(), sizeof four);
      }
    }
  }
  while (inks < end) *to++ = palette[*inks++];
  return pixels_;
}

}  // namespace wingbeat::present
