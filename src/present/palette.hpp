#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "assets/picture.hpp"
#include "present/theme.hpp"

namespace wingbeat::present {

/// Opaque. In memory its bytes are red, green, blue and alpha.
using Pixel = std::uint32_t;

/// The pixel for each ink.
using Palette = std::array<Pixel, 256>;

Palette palette_for(const Scene& scene, const Theme& theme);
inline Palette palette_for(const Scene& scene) { return palette_for(scene, theme_for(scene)); }

/// `pixels` holds one for each ink of the picture.
void to_pixels(const assets::Picture& picture, const Palette& palette, std::span<Pixel> pixels);

/// Darkens what is there. A second coat makes it no darker.
inline void shade(assets::Picture& picture, Rect rect) { picture.darken(rect); }

}  // namespace wingbeat::present
