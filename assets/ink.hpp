#pragma once

#include <initializer_list>

#include "assets/picture.hpp"

/// The scene's inks.
namespace wingbeat::assets::ink {

// clang-format off
enum : Ink {
  clear,

  // The backdrop.
  lamp,  ///< Glass by day, alight at night.
  near_timber, near_roof_dark, near_roof, near_slate, near_shade, near_wall_warm, near_wall,
  near_tree_dark, near_tree,
  middle_roof, middle_shade, middle_wall, middle_lamp,
  far_shade, far_wall, far_hill,
  sea_deep, sea, sea_far, sea_glint,
  cloud_shade, cloud, cloud_light,
  crater, orb,  ///< The sun is a moon whose craters do not show.
  zenith, sky_1, sky_2, sky_3, sky_4, sky_5, horizon,

  outline,  ///< Only on the bird and on what can kill it.
  back_dark, back, back_light,
  breast_dark, breast, breast_light,
  beak, white,
  ghost_edge, ghost_shade, ghost,

  // The obstacles, coloured by their style.
  body_deep, body_dark, body, body_light, body_shine,  ///< Copper, brick, or a container's paint.
  accent_dark, accent, accent_light,                   ///< Verdigris, ivy, or the other paint.
  trim_dark, trim, trim_light,                         ///< A chimney's cap, or lifting gear.

  copper_deep, copper_dark, copper, copper_light, copper_shine,
  verdigris_dark, verdigris, verdigris_light,
  brick_deep, brick_dark, brick, brick_light,
  stone_dark, stone, stone_light,
  iron_dark, iron, iron_light,
  plaster_warm, plaster,
  water_dark, water, water_light,
  blossom,
  end
};

/// The scene's inks that have no darker twin.
enum : Ink {
  previewed_back_dark = first_unshaded_ink, previewed_back, previewed_back_light,
  previewed_breast_dark, previewed_breast, previewed_breast_light,
  dragonfly_dark, dragonfly, dragonfly_light, wing_edge, wing,
  zone_flip, zone_lift, zone_sink, zone_fast, zone_slow,  ///< In the order of `sim::ZoneKind`.
  unshaded_end
};
// clang-format on

/// Whether a pixel shows the backdrop, be it plain, darker or paler.
constexpr bool is_backdrop(Ink ink) {
  return ink < first_unshaded_ink && ink % scene_ink_slots < backdrop_ink_count;
}

consteval bool in_a_row(std::initializer_list<Ink> inks) {
  int next = *inks.begin();
  for (const Ink each : inks) {
    if (each != next++) return false;
  }
  return true;
}

static_assert(end <= scene_ink_slots);
static_assert(clear == 0 && horizon + 1 == backdrop_ink_count);

// A ramp is a row of inks of one material, from dark to light. Painters count along them.
static_assert(in_a_row({cloud_shade, cloud, cloud_light}));
static_assert(in_a_row({zenith, sky_1, sky_2, sky_3, sky_4, sky_5, horizon}));
static_assert(in_a_row({outline, back_dark, back, back_light, breast_dark, breast, breast_light, beak,
                        white}));
static_assert(in_a_row({previewed_back_dark, previewed_back, previewed_back_light, previewed_breast_dark,
                        previewed_breast, previewed_breast_light}));
static_assert(in_a_row({body_deep, body_dark, body, body_light, body_shine, accent_dark, accent, accent_light,
                        trim_dark, trim, trim_light}));
static_assert(in_a_row({verdigris_dark, verdigris, verdigris_light}));
static_assert(in_a_row({brick_deep, brick_dark, brick, brick_light, stone_dark, stone, stone_light, iron_dark,
                        iron, iron_light}));
static_assert(in_a_row({dragonfly_dark, dragonfly, dragonfly_light, wing_edge, wing}));
static_assert(in_a_row({water_dark, water, water_light}));

}  // namespace wingbeat::assets::ink
