#include "present/colour/theme.hpp"

#include <algorithm>
#include <cstdlib>

#include "present/colour/site_colours.hpp"

namespace wingbeat::present {
namespace {

constexpr Theme dawn{.sky = {0x4c94e4, 0x94bcf8, 0xfcc0d4, 0xffe4a4},
                     .clouds = {0xecc0dc, 0xffdcd4, 0xfff6e6},
                     .crater = 0xfffbe6,
                     .orb = 0xfffbe6,
                     .sunlight = 0xffeede,
                     .shadow = 0xc4b4ec,
                     .haze = 0xdcbce8,
                     .lamp = 0xffe2a0,
                     .orb_at = {13, 204},
                     .stars = 0,
                     .widgets = &paper_widgets};

constexpr Theme day{.sky = {0x3c94e8, 0x62b8f4, 0x9cdcf8, 0xdcf6f4},
                    .clouds = {0xb4d8f4, 0xe0f2fc, 0xffffff},
                    .crater = 0xfffde0,
                    .orb = 0xfffde0,
                    .sunlight = 0xfff8e8,
                    .shadow = 0xc8d4f8,
                    .haze = 0xb8d8f8,
                    .lamp = 0x8cb8dc,
                    .orb_at = {16, 92},
                    .stars = 0,
                    .widgets = &paper_widgets};

constexpr Theme dusk{.sky = {0x3c3484, 0x8a4c9e, 0xea7488, 0xffc070},
                     .clouds = {0xb05c9c, 0xe87c90, 0xffcca0},
                     .crater = 0xffeaa8,
                     .orb = 0xffeaa8,
                     .sunlight = 0xf4b8a8,
                     .shadow = 0x8c74bc,
                     .haze = 0xa05c98,
                     .lamp = 0xffd078,
                     .orb_at = {15, 226},
                     .stars = 30,
                     .widgets = &paper_widgets};

constexpr Theme night{.sky = {0x1c2460, 0x243478, 0x344c98, 0x5478bc},
                      .clouds = {0x2e4080, 0x40589c, 0x6480bc},
                      .crater = 0xccd8ec,
                      .orb = 0xf4f6ec,
                      .sunlight = 0x7488cc,
                      .shadow = 0x485098,
                      .haze = 0x304484,
                      .lamp = 0xffd470,
                      .orb_at = {20, 104},
                      .stars = 256,
                      .widgets = &paper_widgets};

/// A round passes through these in turn, and then starts over.
constexpr std::array times_of_day{&dawn, &day, &dusk, &night};

constexpr Theme high_contrast{.sky = {0xf4f8fc, 0xf4f8fc, 0xf4f8fc, 0xf4f8fc},
                              .clouds = {0x8c98b0, 0x8c98b0, 0x8c98b0},
                              .sunlight = 0xd0d0d0,
                              .shadow = 0x909090,
                              .haze = 0xf4f8fc,
                              .lamp = 0x8cb8dc,
                              .widgets = &high_contrast_widgets};

/// A theme holds until this many points before the next.
constexpr int points_of_change = 3;

/// A straight line from blue to orange runs through grey. A real sky goes by way of pink, so
/// the further apart two colours are in warmth, the more the way between them bends towards rose.
Colour blend(Colour from, Colour to, int amount) {
  const auto warmth = [](Colour colour) {
    return static_cast<int>(colour >> 16) - static_cast<int>(colour & 0xff);
  };
  const int apart = std::min(std::abs(warmth(from) - warmth(to)), 160);
  const Colour straight = mix(from, to, amount);
  const Colour rose = (std::max(from, to) & 0xff0000) | (mix(straight, 0, 52) & 0xff00) | (straight & 0xff);
  return mix(straight, rose, apart * amount * (fraction_one - amount) / (fraction_one * 64));
}

}  // namespace

Theme blend(Theme theme, const Theme& next, int amount) {
  for (int i = 0; Colour & colour : theme.sky) colour = blend(colour, next.sky[i++], amount);
  for (int i = 0; Colour & colour : theme.clouds) colour = blend(colour, next.clouds[i++], amount);
  for (const auto colour :
       {&Theme::crater, &Theme::orb, &Theme::sunlight, &Theme::shadow, &Theme::haze, &Theme::lamp}) {
    theme.*colour = blend(theme.*colour, next.*colour, amount);
  }
  const auto towards = [amount](int& value, int goal) { value += (goal - value) * amount / fraction_one; };
  towards(theme.orb_at.x, next.orb_at.x);
  towards(theme.orb_at.y, next.orb_at.y);
  towards(theme.stars, next.stars);
  return theme;
}

Theme theme_for(const Scene& scene) {
  if (scene.look.high_contrast) return high_contrast;
  if (scene.look.site.sky) return theme_for_sky(*scene.look.site.sky, day, night);
  constexpr int period = points_per_theme * fraction_one;
  const int daylight = std::max(scene.daylight, 0);
  const Theme& theme = *times_of_day[daylight / period % times_of_day.size()];
  const Theme& next = *times_of_day[(daylight / period + 1) % times_of_day.size()];
  const int amount = fraction_one - (period - daylight % period) / points_of_change;
  return amount <= 0 ? theme : blend(theme, next, amount);
}

}  // namespace wingbeat::present
