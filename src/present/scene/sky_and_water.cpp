#include "present/scene/sky_and_water.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "base/random.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace ink = assets::ink;

constexpr int orb_radius = 20;

/// Each band of sky or sea is plain at first, and then dithers into the next.
void paint_bands(Picture& frame, int top, int bottom, std::span<const Ink> inks, int band_height) {
  const int plain = band_height * 2 / 5;
  for (int y = top; y < bottom; ++y) {
    const int depth = std::min(y - top, static_cast<int>(inks.size() - 1) * band_height);
    const int sixteenths = (depth % band_height - plain) * 16 / (band_height - plain);
    std::array<Ink, 4> pattern{};
    for (int x = 0; x < 4; ++x)
      pattern[x] = inks[depth / band_height + (assets::dither(x, y, sixteenths & ~1) ? 1 : 0)];
    frame.fill_row(y, pattern);
  }
}

/// Along one row, crests of up to this length swell and fade.
void paint_crests(Picture& frame, int y, std::int64_t distance, std::int64_t clock, int length, Ink crest,
                  Ink trough) {
  constexpr int spacing = 64;
  const int start = assets::along_strip(distance + y * y * 13);
  for (int x = -start % spacing - spacing; x < frame.width(); x += spacing) {
    const auto noise = static_cast<int>((assets::along_strip(start + x) + y * 2053U) * 2654435761U >> 20);
    const int half = assets::wave(static_cast<int>(clock / 2 & 255) + noise) * length / 512;
    if (half <= 0) continue;
    const int middle = x + length / 2 + noise / 128;
    frame.fill({middle - half, y, 2 * half, 1}, crest);
    frame.fill({middle - half + 3, y + 1, 2 * half - 2, 1}, trough);
  }
}

void paint_stars(Picture& frame, int amount, std::int64_t clock) {
  Random random(5);
  for (int x = 0; amount > 0 && x < frame.width(); x += 4) {
    const auto bits = static_cast<int>(random.next() >> 33);
    const int depth = bits & 255;
    const int y = ui::bar_height + depth;
    const int faintness = (bits >> 8 & 127) + depth / 2;  // The highest come out first.
    if (faintness >= amount) continue;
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
    const int half = assets::half_chord(y % 2 == 0 ? halo : halo - 5, y);
    const Rect row = frame.clip({centre.x - half, centre.y + y, 2 * half, 1});
    Ink* inks = frame.row(row.top);
    for (int x = row.left + ((row.left - centre.x + y) & 1); x < row.left + row.width; x += 2)
      inks[x] = assets::paler(inks[x]);
  }
  assets::glow(frame, centre, orb_radius + 4);
  assets::disc(frame, centre, orb_radius, ink::crater);
  assets::disc(frame, {centre.x - 1, centre.y - 1}, orb_radius - 2, ink::orb);
  assets::disc(frame, {centre.x + 6, centre.y + 5}, 5, ink::crater);
  assets::disc(frame, {centre.x - 8, centre.y - 3}, 3, ink::crater);
  assets::disc(frame, {centre.x + 3, centre.y - 10}, 3, ink::crater);
  assets::disc(frame, {centre.x - 5, centre.y + 10}, 2, ink::crater);
}

int orb_column(const Picture& frame, const Theme& theme) { return frame.width() * theme.orb_at.x / 100; }

}  // namespace

void paint_sky(Picture& frame, int bottom, const Scroll& scroll, const Theme& theme) {
  static constexpr std::array<Ink, 7> bands{ink::zenith, ink::sky_1, ink::sky_2,  ink::sky_3,
                                            ink::sky_4,  ink::sky_5, ink::horizon};
  paint_bands(frame, ui::bar_height, bottom, bands, 40);
  paint_stars(frame, theme.stars, scroll.clock);
  paint_orb(frame, {orb_column(frame, theme), theme.orb_at.y});
}

void paint_sea(Picture& frame, int top, const Scroll& scroll, const Theme& theme) {
  static constexpr std::array<Ink, 2> bands{ink::sea_far, ink::sea};
  paint_bands(frame, top, ui::ground_top, bands, 44);
  for (int depth = 2; top + depth < ui::ground_top; depth += 2 + depth / 48) {
    const int y = top + depth;
    // Nearer rows pass more quickly, and have longer waves.
    paint_crests(frame, y, scroll.at_parallax(16 + depth * 5 / 4), scroll.clock, 6 + depth / 7,
                 assets::paler(ink::sea_far), depth < 36 ? ink::sea : ink::sea_deep);
    const int shimmer = assets::wave(static_cast<int>(scroll.clock & 255) + y * y);
    const int half = (320 + shimmer) * (20 + depth / 4) / 1024;
    const int middle = orb_column(frame, theme) + assets::wave(y * 91) * (4 + depth / 6) / 256;
    frame.fill({middle - half, y, 2 * half, 1}, ink::sea_glint);
  }
}

void paint_near_water(Picture& frame, int top, const Scroll& scroll) {
  frame.fill({0, top, frame.width(), frame.height()}, ink::water);
  for (int y = top + 3; y < frame.height(); y += 5)
    paint_crests(frame, y, scroll.travelled, scroll.clock, 24, ink::water_light, ink::water_dark);
}

}  // namespace wingbeat::present
