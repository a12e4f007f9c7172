#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace wingbeat::assets {

/// A slot in the palette. The theme decides its colour; 0 is transparent.
using Ink = std::uint8_t;

// The palette's 256 slots hold, in this order: the scene's inks, each of those again but darker, the
// backdrop's inks again but paler, and the inks that never lie in shadow, which are mostly the menus'.

/// Slots for the scene's inks, of which the backdrop's come first.
inline constexpr int scene_ink_slots = 86;
inline constexpr int backdrop_ink_count = 34;
inline constexpr int first_paler_ink = 2 * scene_ink_slots;
inline constexpr int first_unshaded_ink = first_paler_ink + backdrop_ink_count;

/// The ink in shadow. A paler ink turns as dark as its plain one; darker and unshaded inks stay as they
/// are.
constexpr Ink darker(Ink ink) {
  if (ink < scene_ink_slots) return static_cast<Ink>(ink + scene_ink_slots);
  return ink >= first_paler_ink && ink < first_unshaded_ink ? static_cast<Ink>(ink - scene_ink_slots) : ink;
}

/// The ink in a glow. Only the backdrop's inks change.
constexpr Ink paler(Ink ink) {
  return static_cast<Ink>(ink < backdrop_ink_count ? ink + first_paler_ink : ink);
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

  /// The ink of a pixel; 0 outside the picture.
  Ink at(int x, int y) const;
  void set(int x, int y, Ink ink);
  void fill(Rect rect, Ink ink);
  /// Lays the sprite's visible pixels over this picture, with its top left corner at `at`.
  void draw(const Picture& sprite, Point at);
  /// Draws only a `part`, which must lie within the sprite.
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
  /// The part of `rect` that lies within the picture.
  Rect clip(Rect rect) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Ink> inks_;
};

}  // namespace wingbeat::assets
