#include "assets/clouds.hpp"

#include <algorithm>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"

namespace wingbeat::assets {
namespace {

/// A dome with a scalloped edge, standing on the picture's last row.
void mound(Picture& cloud, Random& random, int left, Size size, Ink ink) {
  const int puff = std::min(size.height / 3, 5 + size.height / 8) + 1;
  const Size core{size.width / 2 - puff, size.height - puff};
  const Point foot{left + size.width / 2, cloud.height()};
  lathe(cloud, {foot.x - core.width, foot.y - core.height, 2 * core.width, core.height}, "256788999", ink,
        ink);
  for (int angle = 0; angle < 128;) {
    const int radius = random.between(puff / 2 + 1, puff);
    disc(cloud, {foot.x + wave(angle + 64) * core.width / 272, foot.y - wave(angle) * core.height / 272},
         radius, ink);
    angle += 1 + radius * 124 / (core.width + core.height);
  }
}

/// Lit from the upper left: each darker mound sits further into the lower right of the last.
void billow(Picture& cloud, Random& random, int left, Size size) {
  mound(cloud, random, left, size, ink::cloud_light);
  mound(cloud, random, left + size.width / 6, {size.width * 5 / 6 + 1, size.height * 13 / 16}, ink::cloud);
  mound(cloud, random, left + size.width / 3, {size.width * 2 / 3 + 2, size.height / 2}, ink::cloud_shade);
}

Picture draw_cumulus(Random& random, Size size) {
  Picture cloud(size.width + 4, size.height);
  const int tenth = size.width / 10;
  billow(cloud, random, tenth * random.between(2, 3), {tenth * 5, size.height});
  billow(cloud, random, tenth * 5, {tenth * 5, size.height * random.between(5, 7) / 10});
  billow(cloud, random, 0, {tenth * 5, size.height * random.between(5, 7) / 10});
  return cloud;
}

}  // namespace

Picture draw_cloud(Random& random, Size size) {
  Picture cloud(size.width + 24, size.height + 7);
  const int base = size.height;
  lathe(cloud, {0, base - 3, cloud.width() * 3 / 4, 3}, "799", ink::cloud_light, ink::cloud);
  cloud.draw(draw_cumulus(random, size), {10, 0});
  lathe(cloud, {8, base - 1, cloud.width() - 8, 3}, "997", ink::cloud, ink::cloud_shade);
  lathe(cloud, {random.between(4, size.width / 2), base + 4, size.width / 2, 2}, "98", ink::cloud,
        ink::cloud);
  return cloud;
}

Picture draw_cloud_bank() {
  constexpr int height = 140;
  Picture bank(strip_width, height);
  Random random(11);
  for (int x = 0; x < strip_width; x += random.between(150, 260)) {
    const int tall = random.between(78, 116) + wave(x * 5 / 8) / 11;
    draw_around(bank, draw_cumulus(random, {tall * 2 + 70, tall}), {x, height - tall});
  }
  return bank;
}

}  // namespace wingbeat::assets
