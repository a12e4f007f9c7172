#include "assets/clouds.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"

namespace wingbeat::assets {

Picture draw_billows(Random& random, Size size, Ink shaded, Ink plain, Ink lit) {
  Picture heap(size.width, size.height);
  // Tiers from the summit down. Each is lit along its top and hides the shaded foot of the one behind.
  for (int tier = 3; tier > 0; --tier) {
    const int reach = size.width * (9 - tier * 2) / 16;
    const int largest = std::min(size.height / 3, size.width / 5) + 1;
    const std::uint64_t seed = random.next();
    for (int coat = 0; coat < 3; ++coat) {
      Random puffs(seed);
      for (int x = -reach + largest / 3; x < reach - largest / 3;) {
        const int swell = wave((x + reach) * 64 / reach);
        const int radius = std::max(2, largest * (swell + puffs.between(60, 200)) / 456);
        const int top = size.height - size.height * tier * (swell + puffs.between(170, 256)) / 1536;
        const int shrink = coat * (radius + 3) / 6;
        const int shift = coat == 0 ? 0 : shrink;
        disc(heap, {size.width / 2 + x - shift * 2 / 3, top + radius - shift * 5 / 4 + (coat == 0 ? 1 : 0)},
             radius - shrink,
             coat == 0                ? (tier == 1 ? shaded : plain)
             : coat == 1 || tier == 1 ? plain
                                      : lit);
        x += radius * puffs.between(7, 11) / 10 + 1;
      }
    }
  }
  return heap;
}

Picture draw_cloud(Random& random, Size size) {
  Picture cloud(size.width + 40, size.height + 6);
  cloud.draw(draw_billows(random, size, ink::cloud_shade, ink::cloud, ink::cloud_light), {20, 0});
  for (int y = size.height - 4; y < size.height + 4; y += 3) {
    const int length = size.width * random.between(4, 7) / 10;
    const Rect wisp{random.between(0, cloud.width() - length), y, length, 3};
    lathe(cloud, wisp, "7998", y < size.height - 2 ? ink::cloud : ink::cloud_shade,
          y < size.height - 2 ? ink::cloud : ink::cloud_shade);
  }
  return cloud;
}

Picture draw_cloud_bank() {
  constexpr int height = 150;
  Picture bank(strip_width, height);
  Random random(11);
  for (int x = 0; x < strip_width; x += random.between(90, 170)) {
    const int tall = random.between(60, 100) + wave(x * 5 / 8) / 6;
    const Picture heap =
        draw_billows(random, {tall * 2 + 60, tall}, ink::cloud_shade, ink::cloud, ink::cloud_light);
    draw_around(bank, heap, {x, height - tall});
  }
  return bank;
}

}  // namespace wingbeat::assets
