#include "present/colour/site_colours.hpp"

#include <algorithm>
#include <cstdlib>

#include "assets/ink.hpp"
#include "assets/menu_ink.hpp"

namespace wingbeat::present {
namespace {

namespace ink = assets::ink;
namespace menu_ink = assets::menu_ink;

constexpr Colour black = 0x000000;
constexpr Colour white = 0xffffff;

constexpr int channel(Colour colour, int shift) { return static_cast<int>(colour >> shift & 255); }

/// WCAG's relative luminance plus its 0.05 for flare, in ten thousandths. A cubic stands in for sRGB's curve.
int brightness(Colour colour) {
  const auto linear = [colour](int shift) {
    const int level = channel(colour, shift);
    return ((3053 * level / 255 + 6822) * level / 255 + 125) * level / 255;
  };
  return (2126 * linear(16) + 7152 * linear(8) + 722 * linear(0)) / 10000 + 500;
}

/// In tenths: 45 is WCAG's 4.5:1.
int contrast(Colour a, Colour b) {
  const int one = brightness(a);
  const int other = brightness(b);
  return 10 * std::max(one, other) / std::min(one, other);
}

/// The margin over 4.5:1 covers the cubic's error.
constexpr int readable = 48;

/// Moves a colour towards `goal` until it is readable beside `other`.
Colour readable_beside(Colour other, Colour colour, Colour goal) {
  int amount = 0;
  while (amount < 256 && contrast(mix(colour, goal, amount), other) < readable) amount += 8;
  return mix(colour, goal, amount);
}

Colour shaded(Colour colour, int amount) { return mix(colour, outline_colour, amount); }
Colour lit(Colour colour, int amount) { return mix(colour, white, amount); }

/// An obstacle's colour must differ plainly from every band of the sky. Where the outline is lost in the
/// dark, it must be lighter.
bool stands_out(Colour body, const Colours& colours) {
  for (int band = ink::zenith; band <= ink::horizon; ++band) {
    const Colour sky = colours[band];
    int difference = 0;
    for (const int shift : {0, 8, 16})
      difference = std::max(difference, std::abs(channel(body, shift) - channel(sky, shift)));
    if (difference < 64) return false;
    if (contrast(sky, outline_colour) < 32 && 10 * brightness(body) < 16 * brightness(sky)) return false;
  }
  return true;
}

Colour nearest_that_stands_out(Colour body, const Colours& colours) {
  for (int amount = 0; amount < 256; amount += 8) {
    for (const Colour goal : {white, black}) {
      if (stands_out(mix(body, goal, amount), colours)) return mix(body, goal, amount);
    }
  }
  return white;
}

/// Whether dark words are easier to read on a colour than light ones.
bool is_light(Colour colour, const Colours& colours) {
  return contrast(colour, colours[menu_ink::dark]) > contrast(colour, colours[menu_ink::white]);
}

void colour_button(Colours& colours, menu_ink::Ramp ramp, assets::Ink text, Colour wanted) {
  const bool light = is_light(wanted, colours);
  colours[text] = colours[light ? menu_ink::dark : menu_ink::white];
  const Colour body = readable_beside(colours[text], wanted, light ? white : black);
  colours[ramp.light] = lit(body, light ? 128 : 64);
  colours[ramp.body] = body;
  colours[ramp.shadow] = shaded(body, 96);
}

}  // namespace

Theme theme_for_sky(Colour sky, const Theme& day, const Theme& night) {
  const int darkness = std::clamp((2600 - brightness(sky)) / 6, 0, fraction_one);
  Theme theme = blend(day, night, darkness);
  // White shows far more in a dark sky, so less of it is added.
  const auto paled = [&](int amount) { return lit(sky, amount * (384 - darkness) / 384); };
  theme.sky = {mix(sky, black, 20), sky, paled(56), paled(120)};
  theme.clouds = {paled(100), paled(180), paled(250)};
  theme.haze = paled(64);
  return theme;
}

Plumage plumage_in(Colour bird) {
  return {shaded(bird, 96), bird, lit(bird, 112), lit(shaded(bird, 64), 120), lit(bird, 190), lit(bird, 236)};
}

void colour_obstacles(Colours& colours, std::optional<Colour> obstacle) {
  if (!obstacle && stands_out(colours[ink::body], colours)) return;
  const Colour body = nearest_that_stands_out(obstacle.value_or(colours[ink::body]), colours);
  const std::array ramps{shaded(body, 150), shaded(body, 80), body,         lit(body, 72), lit(body, 170),
                         shaded(body, 110), shaded(body, 36), lit(body, 48)};
  std::ranges::copy(ramps, &colours[ink::body_deep]);
}

void colour_main_button(Colours& colours, Colour wanted) {
  colour_button(colours, menu_ink::main_button, menu_ink::main_button_text, wanted);
}

void colour_panels(Colours& colours, Colour panel) {
  const bool light = is_light(panel, colours);
  const Colour text = colours[light ? menu_ink::dark : menu_ink::white];
  const Colour away = light ? white : black;
  const Colour paper = readable_beside(text, panel, away);
  Colour shade = mix(paper, text, 24);
  if (contrast(shade, text) < readable) shade = mix(paper, away, 40);
  colours[menu_ink::paper] = paper;
  colours[menu_ink::paper_shade] = shade;
  colours[menu_ink::paper_edge] = light ? shaded(paper, 64) : mix(paper, black, 112);
  colours[menu_ink::paper_text] = text;
  colours[menu_ink::heading] = text;
  colour_button(colours, menu_ink::button, menu_ink::button_text, mix(paper, text, light ? 170 : 64));
  colours[menu_ink::quiet_text] =
      readable_beside(paper, readable_beside(shade, mix(text, paper, 64), text), text);
}

}  // namespace wingbeat::present
