#include "assets/emblems.hpp"

#include <array>
#include <cstdint>

#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {
namespace {

/// A curve from (x0, y0) to (x2, y2), drawn towards (x1, y1), with a round brush whose width goes from w0 to
/// w2.
struct Stroke {
  std::uint8_t x0, y0, x1, y1, x2, y2, w0, w2;
};

/// `slant` leans it to the right by that many sixteenths of a pixel a row.
void paint_stroke(Picture& picture, const Stroke& stroke, Point at, int slant, Ink ink) {
  constexpr int steps = 24;
  constexpr int fine = 16;  // Parts of a pixel.
  for (int t = 0; t <= steps; ++t) {
    const int u = steps - t;
    const auto along = [&](int a, int b, int c) {
      return (u * u * a + 2 * u * t * b + t * t * c) * fine / (steps * steps);
    };
    const int y = along(stroke.y0, stroke.y1, stroke.y2);
    const int x = along(stroke.x0, stroke.x1, stroke.x2) - y * slant / fine;
    const int radius = (u * stroke.w0 + t * stroke.w2) * fine / (2 * steps);
    for (int row = (y - radius) / fine - 1; row <= (y + radius) / fine; ++row) {
      // A pixel is in if its middle is.
      const int half = half_chord(radius, row * fine + fine / 2 - y);
      const int left = (at.x * fine + x - half + fine / 2 - 1) / fine;
      const int right = (at.x * fine + x + half + fine / 2) / fine;
      if (half > 0) picture.fill({left, at.y + row, right - left, 1}, ink);
    }
  }
}

/// Lights the upper left edges of a shape and shades the lower right ones. It must be clear of the border.
void bevel(Picture& picture, Ink light, Ink shadow) {
  const int width = picture.width();
  for (int y = 1; y < picture.height() - 1; ++y) {
    Ink* inks = picture.row(y);
    for (int x = 1; x < width - 1; ++x) {
      if (inks[x] == 0) continue;
      if (inks[x - width] == 0 || inks[x - width - 1] == 0)
        inks[x] = light;
      else if (inks[x + width] == 0 || inks[x + width + 1] == 0)
        inks[x] = shadow;
    }
  }
}

constexpr Size logo_size{272, 84};

constexpr std::array<Stroke, 23> lettering{{
    {6, 20, 6, 44, 14, 55, 11, 10},    {14, 55, 22, 50, 25, 32, 10, 9},    // W
    {25, 32, 28, 50, 36, 55, 9, 10},   {36, 55, 45, 42, 45, 18, 10, 10},   //
    {58, 36, 58, 46, 58, 56, 9, 9},    {58, 22, 58, 22, 58, 22, 10, 10},   // i
    {72, 36, 72, 46, 72, 56, 9, 9},    {72, 44, 90, 24, 90, 48, 7, 9},     // n
    {90, 48, 90, 52, 90, 56, 9, 9},                                        //
    {120, 38, 103, 30, 103, 46, 7, 9}, {103, 46, 104, 62, 120, 51, 9, 6},  // g
    {121, 36, 121, 50, 121, 62, 9, 9}, {121, 62, 120, 76, 104, 70, 9, 7},  //
    {135, 18, 135, 40, 135, 54, 9, 9}, {136, 41, 153, 28, 153, 46, 6, 9},  // b
    {153, 46, 152, 61, 135, 55, 9, 7},                                     //
    {168, 46, 190, 46, 180, 36, 5, 7}, {180, 36, 166, 31, 166, 46, 7, 9},  // e
    {166, 46, 167, 62, 184, 55, 9, 6},                                     //
    {213, 38, 196, 30, 196, 46, 7, 9}, {196, 46, 197, 63, 213, 51, 9, 6},  // a
    {214, 36, 212, 54, 216, 56, 9, 9},                                     //
    {229, 24, 225, 62, 238, 56, 9, 8},                                     // t
}};
constexpr Stroke crossbar{224, 35, 232, 35, 239, 34, 7, 6};

/// From the lowest up, so that each lies over the one below.
constexpr std::array<Stroke, 4> feathers{{
    {36, 50, 26, 58, 15, 55, 14, 7},
    {36, 44, 20, 50, 7, 42, 16, 8},
    {36, 38, 16, 40, 5, 25, 17, 8},
    {34, 32, 14, 28, 8, 6, 18, 7},
}};

Picture draw_lettering() {
  constexpr Point at{29, 0};
  constexpr int slant = 2;
  Picture letters(logo_size.width, logo_size.height);
  for (const Stroke& stroke : lettering) paint_stroke(letters, stroke, at, slant, menu_ink::gold.body);
  paint_stroke(letters, crossbar, at, slant, menu_ink::gold.body);
  for (int y = 0; y < logo_size.height; ++y) {
    Ink* inks = letters.row(y);
    for (int x = 0; x < logo_size.width; ++x) {
      if (inks[x] == 0) continue;
      if (dither(x, y, (44 - y) * 4)) inks[x] = menu_ink::gold.light;
      if (dither(x, y, (y - 51) * 4)) inks[x] = menu_ink::copper.light;
    }
  }
  bevel(letters, menu_ink::white, menu_ink::copper.body);
  letters.outline(menu_ink::dark);
  return letters;
}

Picture draw_feather(const Stroke& stroke) {
  Picture feather(52, logo_size.height);
  paint_stroke(feather, stroke, {2, 3}, 0, menu_ink::teal.light);
  bevel(feather, menu_ink::platinum.body, menu_ink::teal.body);
  feather.outline(menu_ink::teal.shadow);
  return feather;
}

}  // namespace

Picture draw_logo() {
  Picture logo(logo_size.width, logo_size.height);
  for (const Stroke& feather : feathers) logo.draw(draw_feather(feather), {0, 0});

  const Picture letters = draw_lettering();
  Picture plate = letters;
  for (int depth = 1; depth <= 3; ++depth) plate.draw(letters, {depth / 2, depth});
  plate.recolour(menu_ink::teal.shadow);
  plate.outline(menu_ink::teal.body);
  plate.outline(menu_ink::teal.light);
  logo.draw(plate, {0, 0});
  logo.draw(letters, {0, 0});
  logo.outline(menu_ink::dark);
  return logo;
}

Picture draw_medal(int rank) {
  const menu_ink::Ramp metal = metals[rank];
  constexpr Point centre{22, 30};
  Picture medal(44, 50);
  if (rank > 0) {
    for (int y = 1; y < 18; ++y) {
      for (const int x : {7 + y / 2, 27 - y / 2}) {
        medal.fill({x, y, 10, 1}, x < 17 ? menu_ink::teal.body : menu_ink::ribbon);
        medal.fill({x + 4, y, 2, 1}, menu_ink::cream);
      }
    }
    medal.outline(menu_ink::dark);
  }
  Picture coin(medal.width(), medal.height());
  disc(coin, centre, 18, metal.body);
  bevel(coin, metal.light, metal.shadow);
  disc(coin, {centre.x + 1, centre.y + 1}, 14, metal.light);
  disc(coin, {centre.x - 1, centre.y - 1}, 14, metal.shadow);
  disc(coin, centre, 14, metal.body);
  if (rank > 0) coin.outline(menu_ink::dark);
  medal.draw(coin, {0, 0});
  return medal;
}

}  // namespace wingbeat::assets
