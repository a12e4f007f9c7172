#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace wingbeat::assets {

/// A slot in the palette. The theme decides its colour; 0 is transparent.
using Ink = std::uint8_t;

/// The palette holds this many plain inks, then each of them darker, then the backdrop's paler.
inline constexpr int bank_size = 111;
/// The backdrop's inks are the first.
inline constexpr int backdrop_ink_count = 256 - 2 * bank_size;

/// A second coat makes it no darker. A paler ink turns as dark as its plain one.
constexpr Ink darker(Ink ink) {
  return static_cast<Ink>(ink < bank_size ? ink + bank_size : ink < 2 * bank_size ? ink : ink - bank_size);
}

/// Only the backdrop's inks turn paler.
constexpr Ink paler(Ink ink) {
  return static_cast<Ink>(ink < backdrop_ink_count ? ink + 2 * bank_size : ink);
}

/// A grid of inks: a sprite, or the frame being painted. All drawing is clipped to it.
class Picture {
 public:
  Picture() = default;
  Picture(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  std::span<const Ink> inks() const { return inks_; }
  Ink* row(int y) { return inks_.data() + std::ptrdiff_t{y} * width_; }
  const Ink* row(int y) const { return inks_.data() + std::ptrdiff_t{y} * width_; }

  /// Transparent outside the picture.
  Ink at(int x, int y) const;
  void set(int x, int y, Ink ink);
  void fill(int left, int top, int width, int height, Ink ink);
  // Inlined so that its many callers pass plain numbers, which in wasm takes half the bytes of a Rect.
  [[gnu::always_inline]] void fill(Rect rect, Ink ink) {
    fill(rect.left, rect.top, rect.width, rect.height, ink);
  }
  /// Lays the sprite's visible pixels over this picture, with its top left corner at `at`.
  void draw(const Picture& sprite, Point at);
  /// The same for a part that lies within the sprite.
  void draw(const Picture& sprite, Rect part, Point at);
  /// Repeats four inks along a whole row, of 16 pixels or more.
  void fill_row(int y, std::array<Ink, 4> pattern);
  /// Makes what is there `darker` or `paler`.
  void darken(Rect rect);
  void lighten(Rect rect);
  /// Gives every visible pixel this ink.
  void recolour(Ink ink);
  /// Inks every transparent pixel that shares an edge with a visible one.
  void outline(Ink ink);
  Rect clip(Rect rect) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Ink> inks_;
};

}  // namespace wingbeat::assets
