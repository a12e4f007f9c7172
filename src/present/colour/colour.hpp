#pragma once

#include <cstdint>
#include <optional>

namespace wingbeat::present {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// `amount` 256ths of the way from one colour to another.
constexpr Colour mix(Colour from, Colour to, int amount) {
  const auto lanes = [=](Colour mask) {
    return (((from & mask) * (256 - amount) + (to & mask) * amount) >> 8) & mask;
  };
  return lanes(0xff00ff) | lanes(0x00ff00);
}

inline constexpr Colour outline_colour = 0x1a142c;

/// A site's own look. The game derives its shades from these, and keeps its own where one is missing.
struct SiteColours {
  std::optional<Colour> bird;      ///< For the plain plumage and the main button.
  std::optional<Colour> obstacle;  ///< Made lighter or darker where it would not stand out from the sky.
  std::optional<Colour> sky;       ///< It holds all day long, and the light on the scenery suits it.
  std::optional<Colour> panel;     ///< Words on it turn light or dark, and its buttons suit it.

  bool operator==(const SiteColours&) const = default;
};

}  // namespace wingbeat::present
