#include "present/colours.hpp"

#include <algorithm>

#include "assets/emblems.hpp"
#include "assets/ink.hpp"
#include "present/site_colours.hpp"

namespace wingbeat::present {
namespace {

namespace ink = assets::ink;

static_assert(assets::menu_ink::end <= assets::bank_size);

/// The back's ramp, then the breast's. The bird keeps its colours in any light, to stand out.
constexpr std::array<Plumage, assets::plumage_count> plumages{{
    {0x12608c, 0x14a4bc, 0x66ecdc, 0xcc4c28, 0xfa8c28, 0xffc460},  // kingfisher
    {0x6c3424, 0xb86c34, 0xf0b068, 0x1c7c74, 0x38bc9c, 0x9cf0c8},  // bronze
    {0x546088, 0xa4b4d0, 0xf0f6ff, 0xb02c58, 0xf05878, 0xffa4a8},  // silver
    {0xb06410, 0xfcbc1c, 0xfff490, 0x8c1c3c, 0xdc3838, 0xff8460},  // gold
    {0x7c8cd0, 0xccecf8, 0xffffff, 0x5030a8, 0x8c60ec, 0xd0a8ff},  // platinum
}};

/// How much of the light's colour and of the haze a thing takes, in 256ths.
struct Depth {
  std::uint16_t tint;
  std::uint8_t haze;
};

constexpr Depth metal{56, 0};
constexpr Depth masonry{96, 0};
constexpr Depth ironwork{32, 0};
constexpr Depth frontage{230, 0};
constexpr Depth nearby{256, 88};
constexpr Depth middle{256, 164};
constexpr Depth distant{256, 214};

struct Surface {
  assets::Ink ink;
  std::uint8_t sunlit;  ///< How much it faces the sun, in 16ths.
  Colour colour;        ///< In white light.
  Depth depth;
};

constexpr auto scenery = std::to_array<Surface>({
    {ink::copper_deep, 4, 0x5c2830, metal},      {ink::copper_dark, 8, 0x9c4430, metal},
    {ink::copper, 14, 0xd47038, metal},          {ink::copper_light, 16, 0xf4a458, metal},
    {ink::copper_shine, 16, 0xffe4ac, metal},    {ink::verdigris_dark, 6, 0x246c68, metal},
    {ink::verdigris, 12, 0x40a488, metal},       {ink::verdigris_light, 16, 0x8cdcac, metal},
    {ink::brick_deep, 4, 0x50243c, masonry},     {ink::brick_dark, 8, 0x8c3844, masonry},
    {ink::brick, 14, 0xb85048, masonry},         {ink::brick_light, 16, 0xe08460, masonry},
    {ink::stone_dark, 6, 0x8c7894, masonry},     {ink::stone, 12, 0xd0b8ac, masonry},
    {ink::stone_light, 16, 0xf8ecd8, masonry},   {ink::iron_dark, 8, 0x20223c, ironwork},
    {ink::iron, 12, 0x343a5a, ironwork},         {ink::iron_light, 16, 0x6c78a4, ironwork},
    {ink::plaster_warm, 11, 0xffc0a8, frontage}, {ink::plaster, 11, 0xf8ecd8, frontage},
    {ink::water_dark, 8, 0x28507c, frontage},    {ink::water, 12, 0x3c78a8, frontage},
    {ink::water_light, 16, 0x90c8e4, frontage},  {ink::blossom, 16, 0xff4880, metal},
    {ink::near_timber, 2, 0x5c4860, nearby},     {ink::near_roof_dark, 4, 0x8c4c58, nearby},
    {ink::near_roof, 12, 0xd86c54, nearby},      {ink::near_slate, 10, 0x5c80a0, nearby},
    {ink::near_shade, 2, 0xa89098, nearby},      {ink::near_wall_warm, 16, 0xffc084, nearby},
    {ink::near_wall, 16, 0xfff0cc, nearby},      {ink::near_tree_dark, 4, 0x30706c, nearby},
    {ink::near_tree, 16, 0x58b078, nearby},      {ink::middle_roof, 2, 0x545c8c, middle},
    {ink::middle_shade, 4, 0x8880a0, middle},    {ink::middle_wall, 16, 0xf0e0d8, middle},
    {ink::far_shade, 2, 0x606c9c, distant},      {ink::far_wall, 6, 0x98a4c8, distant},
    {ink::far_hill, 16, 0xe0e8f0, {256, 236}},   {ink::sea_deep, 10, 0x1c78b0, nearby},
    {ink::sea, 14, 0x38a0cc, {256, 110}},
});

/// The colours in white light of the inks from `ink::body_deep` to `ink::trim_light`.
using Paints = std::array<Colour, ink::trim_light - ink::body_deep + 1>;

// clang-format off
constexpr Paints copper_pipe{0x5c2830, 0x9c4430, 0xd47038, 0xf4a458, 0xffe4ac,  0x246c68, 0x40a488, 0x8cdcac};
constexpr Paints brick_stack{0x50243c, 0x8c3844, 0xb85048, 0xe08460, 0xe08460,  0x246c68, 0x40a488, 0x8cdcac,
                             0x8c7894, 0xd0b8ac, 0xf8ecd8};
constexpr Paints containers {0x5c2030, 0x9c2838, 0xdc4840, 0xfc8060, 0xffe4ac,  0x14645c, 0x209c78, 0x60d49c,
                             0xc07c24, 0xfcc030, 0xfff094};
// clang-format on

const Paints& paints_of(assets::ObstacleStyle style) {
  using enum assets::ObstacleStyle;
  return style == container ? containers : style == chimney ? brick_stack : copper_pipe;
}

Colour multiply(Colour colour, Colour light) {
  Colour product = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    product |= ((colour >> shift & 255) * ((light >> shift & 255) + 1) >> 8) << shift;
  }
  return product;
}

Colour in_light(const Theme& theme, Colour colour, int sunlit, Depth depth) {
  const Colour lit = multiply(colour, mix(theme.shadow, theme.sunlight, sunlit * 16));
  return mix(mix(colour, lit, depth.tint), theme.haze, depth.haze);
}

void colour_scenery(Colours& colours, const Theme& theme) {
  for (const Surface& surface : scenery)
    colours[surface.ink] = in_light(theme, surface.colour, surface.sunlit, surface.depth);
  colours[ink::far_hill] = mix(colours[ink::far_hill], theme.sky[2], 56);
  colours[ink::lamp] = theme.lamp;
  colours[ink::middle_lamp] = mix(theme.lamp, theme.haze, 90);
  // Far off, the sea mirrors the low sky.
  colours[ink::sea_far] = mix(colours[ink::sea], theme.sky[2], 110);
  colours[ink::sea_glint] = mix(theme.sky[3], theme.clouds.back(), 128);

  std::ranges::copy(theme.clouds, &colours[ink::cloud_shade]);
  colours[ink::crater] = theme.crater;
  colours[ink::orb] = theme.orb;
  for (int band = 0; band <= ink::horizon - ink::zenith; ++band)
    colours[ink::zenith + band] = mix(theme.sky[band / 2], theme.sky[(band + 1) / 2], 128);
}

void colour_birds(Colours& colours, const Look& look, std::optional<Colour> site_bird) {
  const auto wear = [&](int plumage, assets::Ink first) {
    const Plumage& own = plumages[std::clamp(plumage, 0, assets::plumage_count - 1)];
    std::ranges::copy(site_bird && plumage == 0 ? plumage_in(*site_bird) : own, &colours[first]);
  };
  wear(look.plumage, ink::back_dark);
  wear(look.previewed_plumage, ink::previewed_back_dark);
  colours[ink::beak] = 0x585478;
  colours[ink::white] = 0xfffaec;
}

/// They take on the sky's colour, as if it showed through them: the more of them, the fainter.
void colour_ghosts(Colours& colours, const Theme& theme, std::size_t count) {
  const int strength = fraction_one - 10 * static_cast<int>(std::min<std::size_t>(count, 13));
  const Colour sky = colours[ink::sky_3];
  colours[ink::ghost] = mix(sky, 0xffffff, 200 * strength / fraction_one);
  colours[ink::ghost_shade] = mix(sky, mix(theme.sky[1], 0xd8e0f8, 128), strength);
  colours[ink::ghost_edge] = mix(sky, mix(theme.sky[1], 0x384884, 170), strength);
}

}  // namespace

Colours colours_under(const Theme& theme, const Scene& scene) {
  const SiteColours site = scene.look.high_contrast ? SiteColours{} : scene.look.site;
  const auto style = scene.world ? scene.world->rules().style : assets::ObstacleStyle::pipe;
  Colours colours{};
  colours[ink::outline] = outline_colour;
  colour_scenery(colours, theme);
  colour_birds(colours, scene.look, site.bird);
  colour_ghosts(colours, theme, scene.ghosts.size());
  for (int next = ink::body_deep; const Colour paint : paints_of(style))
    colours[next++] = in_light(theme, paint, 12, metal);
  if (site.obstacle || site.sky) colour_obstacles(colours, site.obstacle);
  std::ranges::copy(theme.widgets->colours, &colours[assets::menu_ink::first]);
  if (site.panel) colour_panels(colours, *site.panel);
  return colours;
}

}  // namespace wingbeat::present
