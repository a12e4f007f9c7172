#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "assets/geometry.hpp"

namespace wingbeat::assets {

/// A slot in the palette. The theme decides its colour; 0 is transparent.
using Ink = std::uint8_t;

/// A grid of inks: a sprite, or the frame being painted. All drawing is clipped to it.
class Picture {
 public:
  Picture() = default;
  Picture(int width, int height) : width_(width), height_(height), inks_(std::size_t(width) * height) {}

  int width() const { return width_; }
  int height() const { return height_; }
  std::span<const Ink> inks() const { return inks_; }
  Ink* row(int y) { return inks_.data() + std::ptrdiff_t{y} * width_; }
  const Ink* row(int y) const { return inks_.data() + std::ptrdiff_t{y} * width_; }

  /// Transparent outside the picture.
  Ink at(int x, int y) const;
  void set(int x, int y, Ink ink);
  void fill(Rect rect, Ink ink);
  /// Lays the sprite's visible pixels over this picture, with its top left corner at `at`.
  void draw(const Picture& sprite, Point at);
  /// Inks every transparent pixel that shares an edge with a visible one.
  void outline(Ink ink);
  Rect clip(Rect rect) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Ink> inks_;
};

}  // namespace wingbeat::assets
