#include "assets/shapes.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"

namespace wingbeat::assets {

int half_chord(int radius, int rise) {
  const int square = radius * radius - rise * rise;
  int root = 0;
  for (int bit = 128; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return root;
}

void disc(Picture& picture, Point centre, int radius, Ink ink) {
  for (int y = 0, half = radius; y < radius; ++y) {
    // A pixel is in if its middle is.
    while (half * (half - 1) + y * (y + 1) >= radius * radius) --half;
    picture.fill({centre.x - half, centre.y + y, 2 * half, 1}, ink);
    picture.fill({centre.x - half, centre.y - y - 1, 2 * half, 1}, ink);
  }
}

int profile_width(std::string_view profile, Rect box, int y) {
  const int along = (static_cast<int>(profile.size()) - 1) * (2 * y + 1) * 128 / box.height;
  const int above = profile[along / 256] - '0';
  const int below = profile[along / 256 + 1] - '0';
  const int ninths = above * 256 + (below - above) * (along % 256);
  const int margin = (box.width * (9 * 256 - ninths) + 9 * 256) / (18 * 256);
  return box.width - 2 * std::min(margin, (box.width - 1) / 2);
}

void draw_turned_shape(Picture& picture, Rect box, std::string_view profile, Ink lit, Ink shaded) {
  for (int y = 0; y < box.height; ++y) {
    const int width = profile_width(profile, box, y);
    const int left = box.left + (box.width - width) / 2;
    picture.fill({left, box.top + y, width, 1}, shaded);
    picture.fill({left, box.top + y, width * 3 / 5, 1}, lit);
  }
}

void arch(Picture& picture, Rect box, Ink ink) {
  for (int y = 0; y < box.height; ++y) {
    const int margin = (box.width - half_chord(box.width, std::max(0, box.width - 2 * y - 1)) + 1) / 2;
    picture.fill({box.left + margin, box.top + y, box.width - 2 * margin, 1}, ink);
  }
}

void line(Picture& picture, Point from, Point step, int steps, Ink ink) {
  for (int i = 0; i < steps; ++i) picture.set(from.x + i * step.x, from.y + i * step.y, ink);
}

void stamp(Picture& picture, Point at, int width, std::string_view art, Ink first) {
  std::array<Ink, 10> inks{};
  for (Ink& ink : inks) ink = first++;
  stamp(picture, at, width, art, inks);
}

void stamp(Picture& picture, Point at, int width, std::string_view art, std::span<const Ink> inks) {
  for (int x = 0; const char mark : art) {
    if (mark != '.') picture.set(at.x + x, at.y, inks[mark - '0']);
    if (++x == width) {
      x = 0;
      ++at.y;
    }
  }
}

void glow(Picture& picture, Point centre, int radius) {
  for (int y = -radius; y < radius; ++y) {
    const int half = (half_chord(2 * radius, 2 * y + 1) + 1) / 2;
    picture.lighten({centre.x - half, centre.y + y, 2 * half, 1});
  }
}

void draw_parts(Picture& picture, Point at, std::span<const Part> parts, Ink ramp) {
  for (const Part& part : parts) {
    const auto [count, right, down, wider] = part.copies;
    const int steps = std::max(count - 1, 1);
    for (int copy = 0; copy < count; ++copy) {
      const auto along = [=](int from, int change) {
        return (from * steps + change * copy + steps / 2) / steps;
      };
      const int left = along(part.left, right);
      const int width = along(part.left + part.width, right + wider) - left;
      picture.fill({at.x + left, at.y + along(part.top, down), width, part.height}, part.ink + ramp);
    }
  }
}

Picture picture_of_parts(Size size, std::span<const Part> parts) {
  Picture picture(size.width, size.height);
  draw_parts(picture, {0, 0}, parts);
  return picture;
}

void draw_with_reflection(Picture& picture, const Picture& sprite, Point foot, Ink shade) {
  picture.draw(sprite, {foot.x, foot.y - sprite.height()});
  // Squeezed to half its height. Ever more rows drop out.
  const Rect area = picture.clip({foot.x, foot.y, sprite.width(), sprite.height() / 2});
  for (int depth = 0; depth < area.height; ++depth) {
    if (depth * 7 % 16 < depth * 14 / area.height) continue;
    const int sway = wave(depth * 90) / 100;
    const Ink* above = sprite.row(sprite.height() - 1 - 2 * depth);
    Ink* water = picture.row(foot.y + depth);
    for (int x = area.left; x < area.left + area.width; ++x) {
      const int swayed = x - foot.x - sway;
      const Ink thing = above[swayed >= 0 && swayed < sprite.width() ? swayed : x - foot.x];
      if (thing != ink::clear) water[x] = thing == ink::lamp ? thing : shade;
    }
  }
}

int wave(int phase) {
  const int along = phase & 127;
  const int height = along * (128 - along) / 16;
  return (phase & 128) == 0 ? height : -height;
}

bool dither(int x, int y, int sixteenths) {
  static constexpr std::array<std::uint8_t, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return bayer[(y & 3) * 4 + (x & 3)] < sixteenths;
}

}  // namespace wingbeat::assets
