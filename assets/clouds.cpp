#include "assets/clouds.hpp"

#include <algorithm>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {
namespace {

/// A dome with a scalloped edge, standing on the picture's last row.
void mound(Picture& cloud, Random& random, int left, Size size, Ink ink) {
  const int puff = std::min(size.height / 3, 5 + size.height / 8) + 1;
  const Size core{size.width / 2 - puff, size.height - puff};
  const Point foot{left + size.width / 2, cloud.height()};
  draw_turned_shape(cloud, {foot.x - core.width, foot.y - core.height, 2 * core.width, core.height},
                    "256788999", ink, ink);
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

/// How much wider a cumulus is than its size.
constexpr int overhang = 4;

Picture draw_cumulus(Random& random, Size size) {
  Picture cloud(size.width + overhang, size.height);
  const int tenth = size.width / 10;
  billow(cloud, random, tenth * random.between(2, 3), {tenth * 5, size.height});
  billow(cloud, random, tenth * 5, {tenth * 5, size.height * random.between(5, 7) / 10});
  billow(cloud, random, 0, {tenth * 5, size.height * random.between(5, 7) / 10});
  return cloud;
}

}  // namespace

Picture draw_cloud(Random& random, Size size) {
  Picture cloud(size.width + 48, size.height + 8);
  const auto wisp = [&](int y, int rows, Ink lit, Ink shaded) {
    const int length = 28 + size.width * random.between(2, 7) / 10;
    draw_turned_shape(cloud, {random.between(0, cloud.width() - length), y, length, rows}, "598", lit,
                      shaded);
  };
  wisp(size.height - 4, 3, ink::cloud_light, ink::cloud);
  cloud.draw(draw_cumulus(random, size), {22, 0});
  draw_turned_shape(cloud, {18, size.height - 1, size.width + 10, 3}, "997", ink::cloud, ink::cloud_shade);
  wisp(size.height, 3, ink::cloud, ink::cloud_shade);
  if (random.between(0, 2) == 0) wisp(size.height + 6, 2, ink::cloud, ink::cloud);
  return cloud;
}

void draw_cloud_bank(Segment& segment) {
  Random plan(11);
  for (int x = 0; x < strip_width; x += plan.between(150, 260)) {
    const int tall = plan.between(78, 116) + wave(x * 5 / 8) / 11;
    const Size size{tall * 2 + 70, tall};
    const std::optional<int> column = segment.column_of(x, size.width + overhang);
    Random random(11, x);
    if (column) segment.picture.draw(draw_cumulus(random, size), {*column, cloud_bank.height - tall});
  }
}

}  // namespace wingbeat::assets
