#include "present/colour/colours.hpp"

#include <algorithm>

#include "assets/emblems.hpp"
#include "assets/ink.hpp"
#include "assets/map_land.hpp"
#include "assets/obstacles.hpp"
#include "present/colour/site_colours.hpp"

namespace wingbeat::present {
namespace {

namespace ink = assets::ink;

/// The back's ramp, then the breast's. The bird keeps its colours in any light, to stand out.
constexpr std::array<Plumage, assets::plumage_count> plumages{{
    {0x12608c, 0x14a4bc, 0x66ecdc, 0xcc4c28, 0xfa8c28, 0xffc460},  // kingfisher
    {0x6c3424, 0xb86c34, 0xf0b068, 0x1c7c74, 0x38bc9c, 0x9cf0c8},  // bronze
    {0x546088, 0xa4b4d0, 0xf0f6ff, 0xb02c58, 0xf05878, 0xffa4a8},  // silver
    {0xb06410, 0xfcbc1c, 0xfff490, 0x8c1c3c, 0xdc3838, 0xff8460},  // gold
    {0x7c8cd0, 0xccecf8, 0xffffff, 0x5030a8, 0x8c60ec, 0xd0a8ff},  // platinum
}};

/// From `ink::dragonfly_dark` to `ink::wing`. Like the bird, it keeps its colours in any light.
constexpr std::array<Colour, 5> dragonfly{0x5c1488, 0xf028a0, 0xffa8e0, 0x6c2cc0, 0xf8f4ff};

/// From `ink::zone_flip` on. White stands out on each, and they too keep their colours in any light.
constexpr std::array<Colour, 5> zones{0x8444e0, 0x109050, 0x2868d8, 0xe04018, 0xb07400};

/// How much of the light's colour and of the haze a thing takes, in 256ths.
struct Depth {
  std::uint8_t tint;
  std::uint8_t haze;
};

constexpr Depth metal{56, 0};
constexpr Depth masonry{96, 0};
constexpr Depth ironwork{32, 0};
constexpr Depth frontage{230, 0};
constexpr Depth nearby{255, 88};
constexpr Depth middle{255, 164};
constexpr Depth distant{255, 214};

struct Material {
  assets::Ink ink;
  std::uint8_t sunlit;  ///< How much it faces the sun, in 16ths.
  Depth depth;
  Colour colour;  ///< In white light.
};

constexpr auto scenery = std::to_array<Material>({
    {ink::copper_deep, 4, metal, 0x5c2830},      {ink::copper_dark, 8, metal, 0x9c4430},
    {ink::copper, 14, metal, 0xd47038},          {ink::copper_light, 16, metal, 0xf4a458},
    {ink::copper_shine, 16, metal, 0xffe4ac},    {ink::verdigris_dark, 6, metal, 0x246c68},
    {ink::verdigris, 12, metal, 0x40a488},       {ink::verdigris_light, 16, metal, 0x8cdcac},
    {ink::brick_deep, 4, masonry, 0x50243c},     {ink::brick_dark, 8, masonry, 0x8c3844},
    {ink::brick, 14, masonry, 0xb85048},         {ink::brick_light, 16, masonry, 0xe08460},
    {ink::stone_dark, 6, masonry, 0x8c7894},     {ink::stone, 12, masonry, 0xd0b8ac},
    {ink::stone_light, 16, masonry, 0xf8ecd8},   {ink::iron_dark, 8, ironwork, 0x20223c},
    {ink::iron, 12, ironwork, 0x343a5a},         {ink::iron_light, 16, ironwork, 0x6c78a4},
    {ink::plaster_warm, 11, frontage, 0xffc0a8}, {ink::plaster, 11, frontage, 0xf8ecd8},
    {ink::water_dark, 8, frontage, 0x28507c},    {ink::water, 12, frontage, 0x3c78a8},
    {ink::water_light, 16, frontage, 0x90c8e4},  {ink::blossom, 16, metal, 0xff4880},
    {ink::near_timber, 2, nearby, 0x5c4860},     {ink::near_roof_dark, 4, nearby, 0x8c4c58},
    {ink::near_roof, 12, nearby, 0xd86c54},      {ink::near_slate, 10, nearby, 0x5c80a0},
    {ink::near_shade, 2, nearby, 0xa89098},      {ink::near_wall_warm, 16, nearby, 0xffc084},
    {ink::near_wall, 16, nearby, 0xfff0cc},      {ink::near_tree_dark, 4, nearby, 0x30706c},
    {ink::near_tree, 16, nearby, 0x58b078},      {ink::middle_roof, 2, middle, 0x545c8c},
    {ink::middle_shade, 4, middle, 0x8880a0},    {ink::middle_wall, 16, middle, 0xf0e0d8},
    {ink::far_shade, 2, distant, 0x606c9c},      {ink::far_wall, 6, distant, 0x98a4c8},
    {ink::far_hill, 16, {255, 236}, 0xe0e8f0},   {ink::sea_deep, 10, nearby, 0x1c78b0},
    {ink::sea, 14, {255, 110}, 0x38a0cc},
});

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
  for (const Material& material : scenery)
    colours[material.ink] = in_light(theme, material.colour, material.sunlit, material.depth);
  colours[ink::far_hill] = mix(colours[ink::far_hill], theme.sky[2], 56);
  colours[ink::lamp] = theme.lamp;
  colours[ink::middle_lamp] = mix(theme.lamp, theme.haze, 90);
  // The sea mirrors the sky: the further off, the lower.
  colours[ink::sea_far] = mix(colours[ink::sea], theme.sky[2], 128);
  colours[ink::sea] = mix(colours[ink::sea], theme.sky[1], 80);
  colours[ink::sea_glint] = mix(theme.sky[3], theme.clouds.back(), 128);

  std::ranges::copy(theme.clouds, &colours[ink::cloud_shade]);
  colours[ink::crater] = theme.crater;
  colours[ink::orb] = theme.orb;
  for (int band = 0; band <= ink::horizon - ink::zenith; ++band)
    colours[ink::zenith + band] = mix(theme.sky[band / 2], theme.sky[(band + 1) / 2], 128);
}

/// The map is seen from close by, so the town's inks lose their haze.
void colour_map(Colours& colours, const Theme& theme, int chapter) {
  for (const Material& material : scenery) {
    if (material.depth.haze == nearby.haze)
      colours[material.ink] = in_light(theme, material.colour, material.sunlit, {160, 0});
  }
  std::ranges::copy(assets::map_colours(chapter), &colours[ink::body_deep]);
}

void colour_birds(Colours& colours, const Look& look, std::optional<Colour> site_bird) {
  const auto set_plumage = [&](int plumage, assets::Ink first) {
    const Plumage& own = plumages[std::clamp(plumage, 0, assets::plumage_count - 1)];
    std::ranges::copy(site_bird && plumage == 0 ? plumage_in(*site_bird) : own, &colours[first]);
  };
  set_plumage(look.plumage, ink::back_dark);
  set_plumage(look.previewed_plumage, ink::previewed_back_dark);
  std::ranges::copy(dragonfly, &colours[ink::dragonfly_dark]);
  colours[ink::beak] = 0x585478;
  colours[ink::white] = 0xfffaec;
}

/// Ghosts take on the sky's colour, as if it showed through them: the more of them, the fainter.
void colour_ghosts(Colours& colours, const Theme& theme, std::size_t count) {
  const int strength = fraction_one - 10 * static_cast<int>(std::min<std::size_t>(count, 13));
  const Colour sky = colours[ink::sky_3];
  colours[ink::ghost] = mix(sky, 0xffffff, 200 * strength / fraction_one);
  colours[ink::ghost_shade] = mix(sky, mix(theme.sky[1], 0xd8e0f8, 128), strength);
  colours[ink::ghost_edge] = mix(sky, mix(theme.sky[1], 0x384884, 170), strength);
}

}  // namespace

Colours colours_for(const Theme& theme, const Scene& scene) {
  const SiteColours site = scene.look.high_contrast ? SiteColours{} : scene.look.site;
  const auto style = scene.world ? scene.world->rules().style : assets::ObstacleStyle::pipe;
  Colours colours{};
  colours[ink::outline] = outline_colour;
  std::ranges::copy(zones, &colours[ink::zone_flip]);
  colour_scenery(colours, theme);
  colour_birds(colours, scene.look, site.bird);
  colour_ghosts(colours, theme, scene.ghosts.size());
  for (int next = ink::body_deep; const Colour paint : assets::obstacle_colours(style))
    colours[next++] = in_light(theme, paint, 12, metal);
  if (site.obstacle || site.sky) colour_obstacles(colours, site.obstacle);
  if (scene.map_chapter) colour_map(colours, theme, *scene.map_chapter);
  std::ranges::copy(theme.widgets->colours, &colours[assets::menu_ink::first]);
  if (site.panel) colour_panels(colours, *site.panel);
  if (site.bird) colour_main_button(colours, *site.bird);
  return colours;
}

}  // namespace wingbeat::present
