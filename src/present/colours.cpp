#include "present/colours.hpp"

#include <algorithm>

#include "assets/emblems.hpp"
#include "assets/ink.hpp"

namespace wingbeat::present {
namespace {

namespace ink = assets::ink;

static_assert(int{ink::end} <= assets::menu_ink::first && assets::menu_ink::end <= assets::bank_size);

/// The back's ramp, then the breast's. The bird keeps its colours in any light, to stand out.
constexpr std::array<std::array<Colour, 6>, assets::plumage_count> plumages{{
    {0x12608c, 0x14a4bc, 0x66ecdc, 0xcc4c28, 0xfa8c28, 0xffc460},  // kingfisher
    {0x6c3424, 0xb86c34, 0xf0b068, 0x1c7c74, 0x38bc9c, 0x9cf0c8},  // bronze
    {0x546088, 0xa4b4d0, 0xf0f6ff, 0xb02c58, 0xf05878, 0xffa4a8},  // silver
    {0xb06410, 0xfcbc1c, 0xfff490, 0x8c1c3c, 0xdc3838, 0xff8460},  // gold
    {0x7c8cd0, 0xccecf8, 0xffffff, 0x5030a8, 0x8c60ec, 0xd0a8ff},  // platinum
}};

/// A thing's colour in white light, and how much it faces the sun, in 16ths.
struct Surface {
  Colour colour : 24;
  Colour sunlit : 8;
};

// clang-format off
constexpr std::array<Surface, ink::far_hill - ink::copper_deep + 1> surfaces{{
    {0x5c2830, 4}, {0x9c4430, 8}, {0xd47038, 14}, {0xf4a458, 16}, {0xffe4ac, 16},  // copper
    {0x246c68, 6}, {0x40a488, 12}, {0x8cdcac, 16},                                 // verdigris
    {0x50243c, 4}, {0x8c3844, 8}, {0xb85048, 14}, {0xe08460, 16},                  // brick
    {0x8c7894, 6}, {0xd0b8ac, 12}, {0xf8ecd8, 16},                                 // stone
    {0x20223c, 8}, {0x343a5a, 12}, {0x6c78a4, 16},                                 // iron
    {0xffc0a8, 11}, {0xf8ecd8, 11},                                                  // plaster
    {0x28507c, 8}, {0x3c78a8, 12}, {0x90c8e4, 16},                                 // water
    {0xff4880, 16},                                                                // blossom
    {0, 0},                                                                        // lamp
    {0x5c4860, 2}, {0x8c4c58, 4}, {0xd86c54, 12}, {0x5c80a0, 10},                  // near timber and roofs
    {0xa89098, 2}, {0xffc084, 16}, {0xfff0cc, 16},                                 // near walls
    {0x30706c, 4}, {0x58b078, 16},                                                 // near trees
    {0x545c8c, 2}, {0x8880a0, 4}, {0xf0e0d8, 16}, {0, 0},                          // middle
    {0x606c9c, 2}, {0x98a4c8, 6}, {0xe0e8f0, 16},                                  // far
}};
// clang-format on

/// The inks up to `last` take this much of the light's colour and of the haze, in 256ths.
struct Depth {
  assets::Ink last;
  int tint;
  int haze;
};

constexpr std::array<Depth, 9> depths{{
    {ink::verdigris_light, 56, 0},
    {ink::stone_light, 96, 0},
    {ink::iron_light, 32, 0},
    {ink::water_light, 230, 0},
    {ink::blossom, 60, 0},
    {ink::near_tree, 256, 88},
    {ink::middle_lamp, 256, 164},
    {ink::far_wall, 256, 214},
    {ink::far_hill, 256, 236},
}};

Colour multiply(Colour colour, Colour light) {
  Colour product = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    product |= ((colour >> shift & 255) * ((light >> shift & 255) + 1) >> 8) << shift;
  }
  return product;
}

}  // namespace

Colours colours_under(const Theme& theme, int plumage) {
  Colours colours{};
  colours[ink::outline] = 0x1a142c;
  std::ranges::copy(plumages[std::clamp(plumage, 0, assets::plumage_count - 1)], &colours[ink::back_dark]);
  colours[ink::beak] = 0x585478;
  colours[ink::white] = 0xfffaec;

  int next = ink::copper_deep;
  for (const Depth& depth : depths) {
    for (; next <= depth.last; ++next) {
      const Surface surface = surfaces[next - ink::copper_deep];
      const Colour lit = multiply(surface.colour, mix(theme.shadow, theme.sunlight, surface.sunlit * 16));
      colours[next] = mix(mix(surface.colour, lit, depth.tint), theme.haze, depth.haze);
    }
  }
  colours[ink::far_hill] = mix(colours[ink::far_hill], theme.sky[2], 56);
  colours[ink::lamp] = theme.lamp;
  colours[ink::middle_lamp] = mix(theme.lamp, theme.haze, 90);

  std::ranges::copy(theme.clouds, &colours[ink::cloud_shade]);
  colours[ink::crater] = theme.crater;
  colours[ink::orb] = theme.orb;
  for (int band = 0; band <= ink::horizon - ink::zenith; ++band) {
    colours[ink::zenith + band] = mix(theme.sky[band / 2], theme.sky[(band + 1) / 2], 128);
  }
  std::ranges::copy(theme.widgets->colours, &colours[assets::menu_ink::first]);
  return colours;
}

}  // namespace wingbeat::present
