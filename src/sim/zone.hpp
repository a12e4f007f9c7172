#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/rules.hpp"

namespace wingbeat::sim {

/// Course codes store these numbers.
enum class ZoneKind : std::uint8_t { flip = 0, lift = 1, sink = 2, fast = 3, slow = 4 };
inline constexpr std::array<std::string_view, 5> zone_names{"flip", "lift", "sink", "fast", "slow"};

/// How a bird flies in some place. Outside the zones it is `Air{}`. Recorded runs depend on these numbers.
struct Air {
  int down = 1;    ///< -1 where the bird falls upwards and flaps downwards.
  int wind = 0;    ///< Units per tick by which it is carried downwards.
  int pace = 100;  ///< Its forward speed, in percent of the mode's.

  constexpr int forward_speed(int usual) const { return usual * pace / 100; }
  bool operator==(const Air&) const = default;
};

/// By `ZoneKind`.
inline constexpr std::array<Air, zone_names.size()> zone_airs{{
    {.down = -1},
    {.wind = -per_second<45>},
    {.wind = per_second<45>},
    {.pace = 150},
    {.pace = 65},
}};

/// A stretch of a made course, at full height, in pixels. A bird is in it while its centre is.
struct Zone {
  ZoneKind kind;
  int x;
  int width;

  constexpr int right() const { return x + width; }
  constexpr const Air& air() const { return zone_airs[static_cast<std::size_t>(kind)]; }
  bool operator==(const Zone&) const = default;
};

/// The bird's own downward speed during a tick in `air`, from that of the tick `before`. Where gravity turns
/// over the bird starts from rest, so it makes no difference how it came in.
constexpr int next_fall_speed(const Rules& rules, const Air& before, const Air& air, int fall_speed,
                              bool flap) {
  return air.down * next_fall_speed(rules, before.down == air.down ? air.down * fall_speed : 0, flap);
}

}  // namespace wingbeat::sim
