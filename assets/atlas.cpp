#include "assets/atlas.hpp"

#include <algorithm>
#include <utility>

#include "assets/bird.hpp"
#include "assets/obstacles.hpp"

namespace wingbeat::assets {
namespace {

/// A picture that is drawn when it is first asked for, by whichever thread that is.
template <auto draw, int Index>
const auto& drawn_once() {
  static const auto art = draw(Index);
  return art;
}

template <auto draw, int... Indices>
const auto& drawn_once_at(int index, std::integer_sequence<int, Indices...> /*all*/) {
  static constexpr std::array getters{&drawn_once<draw, Indices>...};
  return getters[index]();
}

Picture upside_down(const Picture& picture) {
  Picture turned(picture.width(), picture.height());
  for (int y = 0; y < picture.height(); ++y)
    std::ranges::copy(picture.inks().subspan(y * picture.width(), picture.width()),
                      turned.row(picture.height() - 1 - y));
  return turned;
}

/// The bird with each position of the wings, upright and then upside down.
std::array<Picture, std::size_t{2} * wing_count> draw_tilt(int step) {
  std::array<Picture, std::size_t{2} * wing_count> birds;
  std::ranges::move(draw_birds(min_tilt + step * tilt_step), birds.begin());
  for (int wings = 0; wings < wing_count; ++wings) birds[wing_count + wings] = upside_down(birds[wings]);
  return birds;
}

ObstacleVariants draw_variants(int style) {
  ObstacleVariants variants;
  for (int variant = 0; ObstacleArt & art : variants)
    art = draw_obstacle(static_cast<ObstacleStyle>(style), variant++);
  return variants;
}

}  // namespace

const Picture& bird_art(Pose pose) {
  return drawn_once_at<draw_tilt>(pose % tilt_count,
                                  std::make_integer_sequence<int, tilt_count>{})[pose / tilt_count];
}

const ObstacleVariants& obstacle_art(ObstacleStyle style) {
  return drawn_once_at<draw_variants>(static_cast<int>(style),
                                      std::make_integer_sequence<int, obstacle_style_count>{});
}

}  // namespace wingbeat::assets
