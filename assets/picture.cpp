#include "assets/picture.hpp"

#include <algorithm>
#include <cstring>

namespace wingbeat::assets {
namespace {

template <Ink (*Change)(Ink)>
void map_inks(Picture& picture, Rect rect) {
  const Rect area = picture.clip(rect);
  for (int y = area.top; y < area.top + area.height; ++y) {
    Ink* inks = picture.row(y) + area.left;
    for (int x = 0; x < area.width; ++x) inks[x] = Change(inks[x]);
  }
}

// Without a branch, so that the compiler does sixteen pixels at once.
Ink over(Ink top, Ink below) { return static_cast<Ink>(top | (top == 0 ? below : 0)); }

/// Lays `Width` columns of inks over others.
template <int Width>
void overlay(const Ink* from, int from_stride, Ink* to, int to_stride, int rows) {
  for (; rows > 0; --rows, from += from_stride, to += to_stride) {
    std::array<Ink, Width> inks{};
    for (int x = 0; x < Width; ++x) inks[x] = over(from[x], to[x]);
    std::memcpy(to, inks.data(), Width);
  }
}

/// Most fills are a few pixels, for which a call of `memset` a row costs more than the pixels do.
template <int Width>
void fill_columns(Ink* corner, int stride, Rect area, Ink ink) {
  std::array<Ink, Width> inks{};
  inks.fill(ink);
  for (int next = 0; next < area.width; next += Width) {
    Ink* to = corner + std::min(next, area.width - Width);
    for (int y = 0; y < area.height; ++y, to += stride) std::memcpy(to, inks.data(), Width);
  }
}

}  // namespace

Picture::Picture(int width, int height)
    : width_(width), height_(height), inks_(std::size_t(width) * height) {}

Ink Picture::at(int x, int y) const { return contains({0, 0, width_, height_}, {x, y}) ? row(y)[x] : 0; }

void Picture::set(int x, int y, Ink ink) {
  if (contains({0, 0, width_, height_}, {x, y})) row(y)[x] = ink;
}

Rect Picture::clip(Rect rect) const {
  const int left = std::max(rect.left, 0);
  const int top = std::max(rect.top, 0);
  const int right = std::min(rect.left + rect.width, width_);
  const int bottom = std::min(rect.top + rect.height, height_);
  return right > left && bottom > top ? Rect{left, top, right - left, bottom - top} : Rect{};
}

void Picture::fill(Rect rect, Ink ink) {
  const Rect area = clip(rect);
  Ink* to = row(area.top) + area.left;
  if (area.width >= 128) {
    for (int y = 0; y < area.height; ++y, to += width_) std::memset(to, ink, area.width);
  } else if (area.width >= 16) {
    fill_columns<16>(to, width_, area, ink);
  } else if (area.width >= 4) {
    fill_columns<4>(to, width_, area, ink);
  } else {
    fill_columns<1>(to, width_, area, ink);
  }
}

void Picture::draw(const Picture& sprite, Point at) {
  draw(sprite, {0, 0, sprite.width_, sprite.height_}, at);
}

void Picture::draw(const Picture& sprite, Rect part, Point at) {
  const Rect area = clip({at.x, at.y, part.width, part.height});
  if (area.width == 0) return;
  const Ink* from = sprite.row(part.top + area.top - at.y) + (part.left + area.left - at.x);
  Ink* to = row(area.top) + area.left;
  // In the widest columns that fit. The last may overlap the one before, which changes nothing.
  const int column = area.width >= 64 ? 64 : area.width >= 16 ? 16 : area.width >= 4 ? 4 : 1;
  const auto lay = column == 64   ? overlay<64>
                   : column == 16 ? overlay<16>
                   : column == 4  ? overlay<4>
                                  : overlay<1>;
  for (int next = 0; next < area.width; next += column) {
    const int x = std::min(next, area.width - column);
    lay(from + x, sprite.width_, to + x, width_, area.height);
  }
}

void Picture::fill_row(int y, std::array<Ink, 4> pattern) {
  constexpr int block = 16;
  std::array<Ink, block + 4> inks{};
  for (int x = 0; x <= block; x += 4) std::memcpy(&inks[x], pattern.data(), 4);
  Ink* to = row(y);
  const int last = width_ - block;
  for (int x = 0; x < last; x += block) std::memcpy(to + x, inks.data(), block);
  std::memcpy(to + last, &inks[last & 3], block);
}

void Picture::darken(Rect rect) { map_inks<darker>(*this, rect); }

void Picture::lighten(Rect rect) { map_inks<paler>(*this, rect); }

void Picture::recolour(Ink ink) {
  for (Ink& each : inks_) each = each == 0 ? 0 : ink;
}

void Picture::outline(Ink ink) {
  // The shape in one ink, laid down once to each side, and then the picture over that.
  const Picture original = *this;
  Picture shape = *this;
  shape.recolour(ink);
  for (const Point side : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) draw(shape, side);
  draw(original, {0, 0});
}

}  // namespace wingbeat::assets
