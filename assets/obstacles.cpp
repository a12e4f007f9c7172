#include "assets/obstacles.hpp"

#include "assets/ink.hpp"

namespace wingbeat::assets {
namespace {

Picture draw_half(bool upper) {
  Picture half(obstacle_width, obstacle_length);
  const auto part = [&](int margin, int from, int rows) {
    half.fill({margin, upper ? obstacle_length - from - rows : from, obstacle_width - 2 * margin, rows},
              ink::copper);
  };
  part(1, 1, 12);
  part(3, 13, 6);
  part(5, 19, obstacle_length - 19);
  half.outline(ink::outline);
  return half;
}

}  // namespace

ObstacleArt draw_obstacle(ObstacleStyle /*style*/, int /*variant*/) { return {draw_half(true), draw_half(false)}; }

}  // namespace wingbeat::assets
