#include "present/files/icon.hpp"

#include "assets/atlas.hpp"
#include "present/colour/palette.hpp"

namespace wingbeat::present {

std::vector<Pixel> icon(int side) {
  const assets::Picture& bird = assets::bird_art(assets::pose_of(assets::Wings::up, 0));
  const Palette palette = palette_for({});
  std::vector<Pixel> pixels;
  pixels.reserve(std::size_t(side) * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const assets::Ink ink = bird.at(x * bird.width() / side, y * bird.height() / side);
      pixels.push_back(ink == 0 ? 0 : palette[ink]);
    }
  }
  return pixels;
}

}  // namespace wingbeat::present
