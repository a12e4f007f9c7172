#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "assets/atlas.hpp"

namespace wingbeat::sim {

inline constexpr int ticks_per_second = 120;
/// The smallest unit in which every speed and gravity below is a whole number per tick.
inline constexpr int units_per_pixel = 80;

/// Pixels from the ceiling down to the ground.
inline constexpr int field_height = 400;
inline constexpr int start_height = field_height / 2;
/// Ticks of flight from the start to the first obstacle's left edge.
inline constexpr int run_up_ticks = 300;

/// No run is longer, which keeps every position within 32 bits.
inline constexpr std::int32_t max_ticks = 24 * 60 * 60 * ticks_per_second;
/// Later flaps do nothing, so that the bird is down by `max_ticks`.
inline constexpr std::int32_t last_flap_tick = max_ticks - 5 * ticks_per_second;

/// A template, so that a number which the unit cannot hold does not compile instead of being rounded.
template <int Pixels, int Seconds, int Ticks>
  requires(Pixels* units_per_pixel % (Seconds * Ticks) == 0)
inline constexpr int exact_units = Pixels * units_per_pixel / (Seconds * Ticks);

/// Units per tick, from pixels per second, or per several seconds. A multiple of 1.5 a second fits.
template <int Pixels, int Seconds = 1>
inline constexpr int per_second = exact_units<Pixels, Seconds, ticks_per_second>;
/// Units per tick per tick, from pixels per second squared. A multiple of 180 fits.
template <int Pixels>
inline constexpr int per_second_squared = exact_units<Pixels, 1, ticks_per_second * ticks_per_second>;

/// The physics and course of one mode. Motion is in units and ticks, the course in whole pixels below the
/// ceiling.
struct Rules {
  std::string_view name;
  assets::ObstacleStyle style;
  assets::PlaceId place;
  int gravity;
  int flap_speed;
  int max_fall_speed;
  int start_speed;
  int speed_per_point;
  int max_speed;
  bool has_half_obstacles;  ///< Whether an obstacle may lack its upper or lower half.
  int spacing;              ///< Left edge to left edge.
  int gap;
  int min_gap_top;
  int max_gap_top;
  int max_gap_step;
  /// The first `still_gaps` stand still. Each one after them swings `swing_growth` further up and down from
  /// its resting place, up to `max_swing`. Gaps swing only at a forward speed that never changes.
  int still_gaps = 0;
  int swing_growth = 0;
  int max_swing = 0;
};

/// The modes of the newest ruleset. Replays store a mode's position in this table, so a new mode goes at the
/// end.
inline constexpr std::array modes{
    Rules{.name = "classic",
          .style = assets::ObstacleStyle::pipe,
          .place = assets::PlaceId::town,
          .gravity = per_second_squared<900>,
          .flap_speed = per_second<285>,
          .max_fall_speed = per_second<480>,
          .start_speed = per_second<120>,
          .speed_per_point = per_second<3, 2>,
          .max_speed = per_second<180>,
          .has_half_obstacles = false,
          .spacing = 176,
          .gap = 112,
          .min_gap_top = 56,
          .max_gap_top = 232,
          .max_gap_step = 80},
    Rules{.name = "chimneys",
          .style = assets::ObstacleStyle::chimney,
          .place = assets::PlaceId::town,
          .gravity = per_second_squared<540>,
          .flap_speed = per_second<300>,
          .max_fall_speed = per_second<480>,
          .start_speed = per_second<60>,
          .speed_per_point = 0,
          .max_speed = per_second<60>,
          .has_half_obstacles = true,
          .spacing = 144,
          .gap = 150,
          .min_gap_top = 46,
          .max_gap_top = 204,
          .max_gap_step = 80},
    Rules{.name = "cranes",
          .style = assets::ObstacleStyle::container,
          .place = assets::PlaceId::harbour,
          .gravity = per_second_squared<900>,
          .flap_speed = per_second<285>,
          .max_fall_speed = per_second<480>,
          .start_speed = per_second<120>,
          .speed_per_point = 0,
          .max_speed = per_second<120>,
          .has_half_obstacles = false,
          .spacing = 192,
          .gap = 112,
          .min_gap_top = 88,
          .max_gap_top = 200,
          .max_gap_step = 72,
          .still_gaps = 3,
          .swing_growth = 5,
          .max_swing = 40},
};

/// An index into `modes`.
using Mode = std::uint8_t;
inline constexpr int mode_count = static_cast<int>(modes.size());

/// The number that a course is drawn from. It lies within +-max_seed, which a JavaScript number holds
/// exactly.
using Seed = std::int64_t;
inline constexpr Seed max_seed = (Seed{1} << 53) - 1;

constexpr Seed next_seed(Seed seed) { return seed == max_seed ? -max_seed : seed + 1; }

/// The downward speed during a tick, from that of the tick before.
constexpr int next_fall_speed(const Rules& rules, int fall_speed, bool flap) {
  return flap ? -rules.flap_speed : std::min(fall_speed + rules.gravity, rules.max_fall_speed);
}

constexpr int forward_speed(const Rules& rules, int score) {
  return std::min(rules.start_speed + rules.speed_per_point * score, rules.max_speed);
}

/// How far the gap of obstacle number `index`, from 0, moves to either side of its resting place.
constexpr int swing_of(const Rules& rules, std::int32_t index) {
  return std::clamp((index + 1 - rules.still_gaps) * rules.swing_growth, 0, rules.max_swing);
}

/// Converts units to pixels. It rounds down, also above the ceiling and behind the start.
constexpr std::int32_t to_pixels(std::int32_t units) {
  return (units >= 0 ? units : units - (units_per_pixel - 1)) / units_per_pixel;
}

}  // namespace wingbeat::sim
