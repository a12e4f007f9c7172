#include "assets/atlas.hpp"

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

std::array<Picture, wing_count> draw_tilt(int step) { return draw_birds(min_tilt + step * tilt_step); }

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
