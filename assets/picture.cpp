#include "assets/picture.hpp"

#include <algorithm>
#include <cstring>

namespace wingbeat::assets {
namespace {

template <Ink (*Change)(Ink)>
void change(Picture& picture, Rect rect) {
  const Rect area = picture.clip(rect);
  for (int y = area.top; y < area.top + area.height; ++y) {
    Ink* inks = picture.row(y) + area.left;
    for (int x = 0; x < area.width; ++x) inks[x] = Change(inks[x]);
  }
}

// Without a branch, so that the compiler does sixteen pixels at once.
Ink over(Ink top, Ink below) { return static_cast<Ink>(top | (top == 0 ? below : 0)); }

}  // namespace

void overlay(const Ink* from, Ink* to, int count) {
  constexpr int block = 16;
  if (count < block) {
    for (int x = 0; x < count; ++x) to[x] = over(from[x], to[x]);
    return;
  }
  const auto lay = [=](int x) {
    std::array<Ink, block> inks{};
    for (int i = 0; i < block; ++i) inks[i] = over(from[x + i], to[x + i]);
    return inks;
  };
  // The last block overlaps the one before, which is quicker than finishing pixel by pixel.
  const auto last = lay(count - block);
  for (int x = 0; x < count - block; x += block) std::memcpy(to + x, lay(x).data(), block);
  std::memcpy(to + count - block, last.data(), block);
}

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
  for (int y = area.top; y < area.top + area.height; ++y) std::fill_n(row(y) + area.left, area.width, ink);
}

void Picture::draw(const Picture& sprite, Point at) {
  const Rect area = clip({at.x, at.y, sprite.width_, sprite.height_});
  for (int y = area.top; y < area.top + area.height; ++y) {
    overlay(sprite.row(y - at.y) + (area.left - at.x), row(y) + area.left, area.width);
  }
}

void Picture::fill_row(int y, std::array<Ink, 4> pattern) {
  Ink* to = row(y);
  const int count = width_;
  for (int i = 0; i < count / 4; ++i) std::memcpy(to + 4 * i, pattern.data(), 4);
  for (int x = count / 4 * 4; x < count; ++x) to[x] = pattern[x % 4];
}

void Picture::darken(Rect rect) { change<darker>(*this, rect); }

void Picture::lighten(Rect rect) { change<paler>(*this, rect); }

void Picture::outline(Ink ink) {
  const Picture shape = *this;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      const int beside = shape.at(x - 1, y) | shape.at(x + 1, y) | shape.at(x, y - 1) | shape.at(x, y + 1);
      if (shape.at(x, y) == 0 && beside != 0) row(y)[x] = ink;
    }
  }
}

}  // namespace wingbeat::assets
