#include "assets/picture.hpp"

#include <algorithm>

namespace wingbeat::assets {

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
    const Ink* from = sprite.row(y - at.y) + (area.left - at.x);
    Ink* to = row(y) + area.left;
    // Without a branch, so that the compiler does sixteen pixels at once.
    for (int x = 0; x < area.width; ++x) to[x] = static_cast<Ink>(from[x] | (from[x] == 0 ? to[x] : 0));
  }
}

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
