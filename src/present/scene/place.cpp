#include "present/scene/place.hpp"

#include <array>
#include <cstdlib>

#include "assets/harbour.hpp"
#include "assets/house_fronts.hpp"
#include "assets/ink.hpp"
#include "assets/quay.hpp"
#include "assets/shapes.hpp"
#include "assets/town.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
using assets::wave;
namespace ink = assets::ink;

/// Where a point of a strip is in the frame. It goes `reach` beyond the left edge before it comes round.
Point in_frame(Point on_strip, std::int64_t distance, int reach) {
  return {assets::along_strip(on_strip.x - distance + reach) - reach, ui::ground_top + on_strip.y};
}

void paint_smoke(Picture& frame, const Scroll& scroll, const Theme& /*theme*/) {
  constexpr int reach = 32;
  constexpr int life = 512;
  if (scroll.still) return;
  for (const Point chimney : assets::smoking_chimneys()) {
    const Point mouth = in_frame(chimney, scroll.at_parallax(assets::nearby_town.parallax), reach);
    for (int puff = 0; mouth.x < frame.width() + reach && puff < 8; ++puff) {
      const auto age = static_cast<int>((scroll.clock + chimney.x + puff * life / 8) & (life - 1));
      const Point at{mouth.x - age * age / 12000 + wave(age + puff * 40) / 128, mouth.y - 1 - age / 14};
      assets::glow(frame, at, 1 + wave(age * age / 2048) / 60);
    }
  }
}

/// As the beam turns, it is seen shorter and wider. Its far end thins out into lines.
void paint_beam(Picture& frame, Point lantern, int length) {
  constexpr int spread = 14;
  const int reach = std::abs(length);
  assets::glow(frame, lantern, 15 - reach / 24);
  for (int y = -spread; y <= spread; ++y) {
    const int from = reach * std::abs(y) / spread * 3 / 4;
    const int to = y % 2 == 0 ? reach - y * y * reach / 1024 : reach * 5 / 8;
    frame.lighten({length > 0 ? lantern.x + from : lantern.x - to, lantern.y + y, to - from, 1});
  }
  assets::disc(frame, lantern, 5, ink::lamp);
  assets::disc(frame, lantern, 2, ink::orb);
}

void paint_gulls(Picture& frame, const Scroll& scroll) {
  static constexpr std::array<std::string_view, 3> wingbeat{
      "00.............00"
      ".011.........110."
      "...111.....111..."
      "....211...112...."
      "......21112......"
      ".......222.......",
      "................."
      "...1111...1111..."
      ".112221111122211."
      "000....121....000"
      "........2........"
      ".................",
      "................."
      "......11111......"
      "...11122122111..."
      "..122...2...221.."
      ".00...........00."
      "0...............0"};
  static constexpr std::array<assets::Ink, 3> inks{ink::near_timber, ink::cloud_light, ink::middle_roof};
  const auto phase = static_cast<int>(scroll.clock & 0xffff);
  for (int gull = 0; gull < 18; ++gull) {
    // In threes, each circling at a rate of its own.
    const int turn = phase * (2 + gull % 2) / 16 + gull * 77;
    const Point place{gull / 3 * 341 + 70 + wave(turn) / 7, -176 - gull * 37 % 70 + wave(turn + 64) / 24};
    const int beat = (phase / 16 + gull * 5) % 16;
    const bool flapping = beat < 8 && beat % 2 == 0;
    assets::stamp(frame, in_frame(place, scroll.at_parallax(84), 32), 17, wingbeat[flapping ? beat % 4 : 1],
                  inks);
  }
}

void paint_harbour_animations(Picture& frame, const Scroll& scroll, const Theme& theme) {
  constexpr int longest = 170;
  for (const Point lantern : assets::lanterns) {
    const int length = wave(static_cast<int>(scroll.clock / 4 & 255) + 192) * longest / 256;
    // The lighthouse is lit while there are stars.
    if (theme.stars > 0)
      paint_beam(frame, in_frame(lantern, scroll.at_parallax(assets::shipping_lane.parallax), longest),
                 length);
  }
  paint_gulls(frame, scroll);
}

constexpr std::array town_layers{assets::distant_town, assets::middle_town,  assets::nearby_town,
                                 assets::roof,         assets::upper_storey, assets::lower_storey,
                                 assets::stone_storey};
constexpr std::array harbour_layers{assets::coast,       assets::terminal, assets::shipping_lane,
                                    assets::small_craft, assets::quay,     assets::moored_boats};
static_assert(town_layers.size() <= Place::most_layers && harbour_layers.size() <= Place::most_layers);

/// In the order of `assets::PlaceId`.
constexpr std::array places{
    Place{town_layers, std::nullopt, assets::canal_level, paint_smoke},
    Place{harbour_layers, assets::sea_level, assets::dock_level, paint_harbour_animations}};

}  // namespace

const Place& place_of(assets::PlaceId id) { return places[static_cast<std::size_t>(id)]; }

}  // namespace wingbeat::present
