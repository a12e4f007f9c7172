#include "present/backdrop.hpp"

#include <algorithm>
#include <utility>

#include "assets/clouds.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"
#include "present/theme.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Panorama;
using assets::Picture;
namespace ink = assets::ink;

static_assert(assets::strip_width >= ui::max_picture.width);

constexpr int band_height = 40;
constexpr int orb_radius = 20;

void paint_sky(Picture& frame, int bottom) {
  for (int y = ui::bar_height; y < bottom; ++y) {
    const int depth = std::min(y - ui::bar_height, (ink::horizon - ink::zenith) * band_height);
    // Each band is plain at first, and then dithers into the next.
    const int sixteenths = (depth % band_height - 16) * 16 / (band_height - 16);
    std::array<Ink, 4> pattern{};
    for (int x = 0; x < 4; ++x) {
      pattern[x] = static_cast<Ink>(ink::zenith + depth / band_height +
                                    (assets::dither(x, y, sixteenths & ~1) ? 1 : 0));
    }
    frame.fill_row(y, pattern);
  }
}

void paint_stars(Picture& frame, int amount, std::int64_t clock) {
  Random random(5);
  for (int x = 0; amount > 0 && x < frame.width(); x += 4) {
    const auto bits = static_cast<int>(random.next() >> 33);
    const int depth = bits & 255;
    const int y = ui::bar_height + depth;
    const int shyness = (bits >> 8 & 127) + depth / 2;  // The highest come out first.
    if (shyness >= amount) continue;
    const int twinkle = static_cast<int>((clock / 40 + (bits >> 16)) & 7);
    const bool bright = (bits >> 20 & 7) == 0;
    if (bright && twinkle > 1) {
      frame.lighten({x - 1 - twinkle / 6, y, 3 + twinkle / 6 * 2, 1});
      frame.lighten({x, y - 1 - twinkle / 6, 1, 3 + twinkle / 6 * 2});
    }
    frame.lighten({x, y, 1, 1});
    if (bright || (bits >> 24 & 3) == 0) frame.set(x, y, ink::orb);
  }
}

void paint_orb(Picture& frame, Point centre) {
  // The halo is solid near the disc and thins out in a dither.
  constexpr int halo = orb_radius + 14;
  for (int y = -halo; y < halo; ++y) {
    const int half = assets::half_chord(halo, y);
    for (int x = -half + ((half + y) & 1); x < half; x += 2) {
      if (y % 2 != 0 && x * x + y * y >= (halo - 5) * (halo - 5)) continue;
      frame.set(centre.x + x, centre.y + y, assets::paler(frame.at(centre.x + x, centre.y + y)));
    }
  }
  assets::glow(frame, centre, orb_radius + 4);
  assets::disc(frame, centre, orb_radius, ink::crater);
  assets::disc(frame, {centre.x - 1, centre.y - 1}, orb_radius - 2, ink::orb);
  assets::disc(frame, {centre.x + 6, centre.y + 5}, 5, ink::crater);
  assets::disc(frame, {centre.x - 8, centre.y - 3}, 3, ink::crater);
  assets::disc(frame, {centre.x + 3, centre.y - 10}, 3, ink::crater);
  assets::disc(frame, {centre.x - 5, centre.y + 10}, 2, ink::crater);
}

}  // namespace

Backdrop::Backdrop(assets::Town town)
    : layers_{{{Panorama(assets::draw_cloud_bank()), ui::ground_top - 94, 8},
               {Panorama(std::move(town.distant)), ui::ground_top - 56, 20},
               {Panorama(std::move(town.middle)), ui::ground_top - 28, 48},
               {Panorama(std::move(town.nearby)), ui::ground_top, 104}}},
      chimneys_(town.smoking_chimneys) {
  Random random(6);
  for (int i = 0; Picture & cloud : clouds_) {
    const int height = i++ % 2 == 0 ? random.between(24, 44) : random.between(10, 20);
    cloud = assets::draw_cloud(random, {height * random.between(24, 40) / 10, height});
  }
}

void Backdrop::paint_clouds(Picture& frame, std::int64_t drift) const {
  Random random(7);
  for (int i = 0; const Picture& cloud : clouds_) {
    // Larger ones are nearer: higher up and quicker.
    const int place = i++ * assets::strip_width / static_cast<int>(clouds_.size()) + random.between(0, 60);
    const int y = 214 - cloud.height() * 3 + random.between(-22, 30);
    const int x = assets::along_strip(place - drift * (cloud.height() + 20) / 1024);
    frame.draw(cloud, {x, y});
    frame.draw(cloud, {x - assets::strip_width, y});
  }
}

void Backdrop::paint_smoke(Picture& frame, std::int64_t distance, std::int64_t clock) const {
  constexpr int reach = 32;
  constexpr int life = 512;
  const Layer& houses = layers_.back();
  for (const Point chimney : chimneys_) {
    const int x = assets::along_strip(chimney.x - distance + reach) - reach;
    for (int puff = 0; x < frame.width() + reach && puff < 8; ++puff) {
      const auto age = static_cast<int>((clock + chimney.x + puff * life / 8) & (life - 1));
      const Point at{x - age * age / 12000 + assets::wave(age + puff * 40) / 128,
                     houses.bottom - houses.strip.height() + chimney.y - 1 - age / 14};
      assets::glow(frame, at, 1 + assets::wave(age * age / 2048) / 60);
    }
  }
}

void Backdrop::paint(Picture& frame, const Scene& scene, const Theme& theme) const {
  if (scene.look.high_contrast) {
    frame.fill({0, ui::bar_height, frame.width(), sim::field_height}, ink::zenith);
    return;
  }
  const bool still = scene.look.reduced_motion;
  const std::int64_t clock = still ? 0 : scene.clock;
  const std::int64_t travelled = still ? 0 : scene.travelled;

  paint_sky(frame, layers_.front().bottom);
  paint_stars(frame, theme.stars, clock);
  paint_orb(frame, {frame.width() * theme.orb_at.x / 100, theme.orb_at.y});
  for (const Layer& layer : layers_) {
    const std::int64_t distance = travelled * layer.pace >> 8;
    layer.strip.show(frame, layer.bottom - layer.strip.height(), distance);
    if (&layer == &layers_.front()) paint_clouds(frame, travelled + clock / 2);
    if (&layer == &layers_.back() && !still) paint_smoke(frame, distance, clock);
  }
}

}  // namespace wingbeat::present
