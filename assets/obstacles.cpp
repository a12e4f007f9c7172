#include "assets/obstacles.hpp"

#include <algorithm>
#include <array>

#include "assets/containers.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {
namespace {

/// The parts of a pipe or a chimney, inside its outline. They are the silhouette, whatever is painted on
/// them.
struct Parts {
  Rect cap;
  Rect collar;
  Rect shaft;
  bool upper;

  /// A band across the picture, measured from the gap.
  Rect band(int margin, int from, int rows) const {
    return {margin, upper ? obstacle_length - from - rows : from, obstacle_width - 2 * margin, rows};
  }

  explicit Parts(bool is_upper) : cap{}, collar{}, shaft{}, upper(is_upper) {
    cap = band(1, 1, 12);
    collar = band(3, 13, 6);
    shaft = band(5, 19, obstacle_length - 19);
  }
};

/// Moves the inks in `rect` along the ramp from `first` to `last`, leaving all others.
void relight(Picture& half, Rect rect, int steps, Ink first, Ink last) {
  const Rect area = half.clip(rect);
  for (int y = area.top; y < area.top + area.height; ++y) {
    for (Ink& ink : std::span(half.row(y) + area.left, area.width)) {
      if (ink >= first && ink <= last) ink = static_cast<Ink>(std::clamp<int>(ink + steps, first, last));
    }
  }
}

void polish(Picture& half, Rect rect, int steps) {
  relight(half, rect, steps, ink::body_deep, ink::body_shine);
}

void cylinder(Picture& half, Rect rect) {
  // Half steps along the copper ramp; the odd ones are chequered.
  constexpr std::string_view sheen = "246688886686666554444444443322222211000022";
  for (int x = 0; x < rect.width; ++x) {
    const int level = sheen[x * static_cast<int>(sheen.size()) / rect.width] - '0';
    const auto darker_ink = static_cast<Ink>(ink::body_deep + level / 2);
    half.fill({rect.left + x, rect.top, 1, rect.height}, darker_ink);
    const int skipped = (x + rect.top + 1) & 1;
    if (level % 2 == 1)
      line(half, {rect.left + x, rect.top + skipped}, {0, 2}, (rect.height - skipped + 1) / 2,
           darker_ink + 1);
  }
}

void flange(Picture& half, Rect rect, int rivet_size) {
  cylinder(half, rect);
  polish(half, {rect.left, rect.top, rect.width, 1}, 2);
  polish(half, {rect.left, rect.top + rect.height - 1, rect.width, 1}, -2);
  // Rivets crowd towards the edges, where the pipe curves away.
  for (const int percent : {7, 21, 40, 60, 79, 93}) {
    const Rect rivet{rect.left + (rect.width * percent + 50) / 100 - rivet_size / 2 - 1,
                     rect.top + (rect.height - rivet_size - 1) / 2, rivet_size, rivet_size};
    const bool lit = percent < 70;
    half.fill({rivet.left + 1, rivet.top + 1, rivet_size, rivet_size}, lit ? ink::body_dark : ink::body_deep);
    half.fill(rivet, lit ? ink::body_light : ink::body);
    half.set(rivet.left, rivet.top, lit ? ink::body_shine : ink::body_light);
  }
}

/// A patch of verdigris that runs down from row `top` in drips.
void tarnish(Picture& half, Random& random, int top, int longest) {
  const int width = random.between(10, 24);
  const int left = random.between(2, obstacle_width - width - 2);
  for (int x = 0; x < width; x += 2) {
    const int swell = wave((x + 1) * 128 / width);
    const int length = 1 + swell * (random.between(0, 2) == 0 ? longest : random.between(3, 9)) / 256;
    for (int i = 0; i < 2 * length + 5; ++i) {
      const Point at{left + x + i % 2, top + i / 2};
      const Ink below = half.at(at.x, at.y);
      if (below < ink::body_deep || below > ink::body_shine || (i >= 2 * length && i % 4 != 0)) continue;
      half.set(at.x, at.y, static_cast<Ink>(ink::accent_dark + (below - ink::body_deep) * 2 / 3));
    }
  }
}

void paint_pipe(Picture& half, bool upper, Random& random) {
  const Parts parts(upper);
  cylinder(half, parts.shaft);
  for (int from = random.between(52, 76); from < obstacle_length - 12; from += 68) {
    const Rect joint = parts.band(5, from, 8);
    flange(half, joint, 2);
    polish(half, {0, joint.top - 1, obstacle_width, 1}, -3);
    polish(half, {0, joint.top + 8, obstacle_width, 2}, -2);
    tarnish(half, random, joint.top + 8, random.between(14, 30));
  }
  cylinder(half, parts.collar);
  flange(half, parts.cap, 3);
  polish(half, parts.band(0, 13, parts.upper ? 1 : 2), -3);
  polish(half, parts.band(0, 18, 1), parts.upper ? 2 : -1);
  polish(half, parts.band(0, 19, parts.upper ? 1 : 3), -2);
  tarnish(half, random, parts.upper ? parts.collar.top : parts.shaft.top, parts.upper ? 4 : 24);
}

/// Courses of bevelled bricks. What was there shows as their joints.
void masonry(Picture& half, Random& random, Rect rect, Size block) {
  for (int y = 0; y < rect.height; y += block.height) {
    for (int x = -(y / block.height % 2) * block.width / 2; x < rect.width; x += block.width) {
      const int left = std::max(x, 0);
      const Rect face{rect.left + left, rect.top + y, std::min(x + block.width - 1, rect.width) - left,
                      std::min(block.height - 1, rect.height - y)};
      const int noise = random.between(0, 9);
      half.fill(face, noise == 0 ? ink::body_light : ink::body);
      if (noise > 3) half.fill({face.left, face.top, face.width - noise % 3, 1}, ink::body_light);
      if (noise == 1)
        half.fill({face.left + 1, face.top + 1, face.width - 1, face.height - 1}, ink::body_dark);
    }
  }
}

void ivy(Picture& half, Random& random, Rect shaft) {
  constexpr std::string_view leaf =
      ".22."
      "2211"
      "0110"
      ".00.";
  // A patch that creeps round from the lit edge.
  const int top = shaft.top + random.between(4, shaft.height - 60);
  for (int i = 0; i < 50; ++i) {
    const int reach = wave(i * 128 / 50) / 13;
    const Point at{shaft.left + random.between(0, reach), top + i};
    stamp(half, at, 4, leaf, ink::accent_dark);
  }
}

void paint_chimney(Picture& half, bool upper, Random& random) {
  const Parts parts(upper);
  const auto shadow = [&](Rect rect, int steps) {
    relight(half, rect, steps, ink::body_deep, ink::body_light);
  };
  half.fill(parts.shaft, ink::body_dark);
  masonry(half, random, parts.shaft, {11, 6});
  half.fill(parts.collar, ink::body_deep);
  masonry(half, random, parts.collar, {4, 7});
  shadow({0, 0, 7, obstacle_length}, 1);
  shadow({36, 0, 16, obstacle_length}, -1);
  shadow({45, 0, 7, obstacle_length}, -1);
  shadow(parts.band(0, 13, parts.upper ? 1 : 2), -2);
  shadow(parts.band(0, 19, parts.upper ? 1 : 3), -2);
  ivy(half, random, parts.shaft);

  const Rect cap = parts.cap;
  half.fill(cap, ink::trim);
  half.fill({cap.left, cap.top, cap.width, 3}, ink::trim_light);
  half.fill({cap.left, cap.top, 2, cap.height}, ink::trim_light);
  half.fill({cap.left, cap.top + 10, cap.width, 2}, ink::trim_dark);
  for (const int x : {random.between(12, 16), random.between(26, 30)}) {
    half.fill({x, cap.top + 2, 1, 8}, ink::trim_dark);
    half.fill({x + 1, cap.top + 2, 1, 8}, ink::trim_light);
    half.fill({x + random.between(-9, 7), cap.top + random.between(5, 8), 2, 1}, ink::trim_dark);
  }
  relight(half, {39, cap.top, 13, cap.height}, -1, ink::trim_dark, ink::trim_light);
}

struct Style {
  void (*paint)(Picture& half, bool upper, Random& random);
  ObstacleColours colours;
};

// clang-format off
constexpr std::array<Style, obstacle_style_count> obstacle_styles{{
    {paint_pipe,       {0x5c2830, 0x9c4430, 0xd47038, 0xf4a458, 0xffe4ac,  0x246c68, 0x40a488, 0x8cdcac}},
    {paint_chimney,    {0x50243c, 0x8c3844, 0xb85048, 0xe08460, 0xe08460,  0x246c68, 0x40a488, 0x8cdcac,
                        0x8c7894, 0xd0b8ac, 0xf8ecd8}},
    {paint_containers, {0x5c2030, 0x9c2838, 0xdc4840, 0xfc8060, 0xffe4ac,  0x14645c, 0x209c78, 0x60d49c,
                        0xc07c24, 0xfcc030, 0xfff094}},
}};
// clang-format on

Picture draw_half(ObstacleStyle style, int variant, bool upper) {
  Picture half(obstacle_width, obstacle_length);
  Random random(variant, upper ? 1 : 0);
  obstacle_styles[static_cast<std::size_t>(style)].paint(half, upper, random);
  half.outline(ink::outline);
  return half;
}

}  // namespace

const ObstacleColours& obstacle_colours(ObstacleStyle style) {
  return obstacle_styles[static_cast<std::size_t>(style)].colours;
}

ObstacleArt draw_obstacle(ObstacleStyle style, int variant) {
  return {draw_half(style, variant, true), draw_half(style, variant, false)};
}

}  // namespace wingbeat::assets
