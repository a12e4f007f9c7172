#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "assets/picture.hpp"
#include "present/colour/theme.hpp"

namespace wingbeat::present {

/// An opaque colour. In memory its bytes are red, green, blue and alpha.
using Pixel = std::uint32_t;

/// The pixel for each ink.
using Palette = std::array<Pixel, 256>;

Palette palette_for(const Scene& scene, const Theme& theme);
inline Palette palette_for(const Scene& scene) { return palette_for(scene, theme_for(scene)); }

/// Turns inks into pixels. Most of a frame is as it was in the last, and keeps its pixels.
class PixelCache {
 public:
  /// Returns the picture's pixels, which are valid until the next call.
  std::span<const Pixel> update(const assets::Picture& picture, const Palette& palette);

 private:
  std::vector<Pixel> pixels_;
  std::vector<assets::Ink> inks_;  ///< From which the pixels were made, with `palette_`.
  Palette palette_{};
};

}  // namespace wingbeat::present
