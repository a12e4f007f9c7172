#include "assets/stonework.hpp"

#include "assets/ink.hpp"

namespace wingbeat::assets {

void lay_stones(Picture& wall, Random& random) {
  wall.fill({0, 0, wall.width(), wall.height()}, ink::stone_dark);
  for (int y = 0; y < wall.height(); y += 9) {
    for (int x = -(y % 2) * 8; x < wall.width(); x += 16) {
      wall.fill({x, y, 15, 8}, ink::stone);
      wall.fill({x, y, random.between(-8, 15), 1}, ink::stone_light);
      wall.fill({x + random.between(2, 9), y + random.between(3, 7), random.between(-3, 3), 1},
                ink::stone_dark);
    }
  }
  for (int x = 0; x < wall.width(); x += 2)
    wall.fill({x, wall.height() - random.between(2, 7), 2, 7}, ink::verdigris_dark);
}

}  // namespace wingbeat::assets
