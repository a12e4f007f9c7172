#include "assets/bird.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {
namespace {

/// The bird is sketched this many times larger, then each pixel takes the ink that covers most of it.
constexpr int fine = 4;

/// In quarter pixels from the bird's centre, as it flies level.
struct Dab {
  std::int8_t x;
  std::int8_t y;
  std::int8_t radius;
};

/// A brush stroke that tapers from one dab to another.
struct Stroke {
  Ink ink;
  Dab from;
  Dab to;
};

constexpr std::array<Stroke, 17> body{{
    {ink::back_dark, {-32, 20, 10}, {-52, 22, 5}},  // tail
    {ink::back, {-32, 14, 10}, {-54, 18, 4}},
    {ink::back, {-15, 9, 28}, {-7, 7, 30}},          // back
    {ink::breast_dark, {-14, 20, 24}, {0, 15, 30}},  // belly
    {ink::breast, {-10, 16, 21}, {2, 12, 27}},
    {ink::back, {-33, 12, 8}, {-20, -4, 11}},  // mantle
    {ink::back, {-1, -17, 26}, {6, -18, 25}},  // head
    {ink::back_light, {-15, -27, 4}, {-5, -35, 5}},
    {ink::back_light, {-5, -35, 5}, {11, -38, 3}},
    {ink::breast, {6, 8, 10}, {18, 6, 9}},
    {ink::breast_light, {8, 11, 7}, {16, 10, 8}},
    {ink::breast, {-4, -14, 6}, {24, -16, 6}},  // mask
    {ink::white, {-15, -12, 5}, {-6, -7, 7}},   // cheek
    {ink::white, {-6, -6, 6}, {14, -2, 6}},
    {ink::white, {14, -1, 6}, {23, -4, 6}},        // throat
    {ink::breast_dark, {29, -9, 5}, {48, -9, 2}},  // beak
    {ink::beak, {30, -15, 6}, {58, -10, 2}},
}};

/// Three long feathers and the shoulder, in the order of `Wings`.
constexpr std::array<std::array<Stroke, 4>, wing_count> wing_frames{{
    {{{ink::back, {-24, 4, 6}, {-49, -12, 4}},
      {ink::back, {-24, 0, 6}, {-46, -27, 4}},
      {ink::back_light, {-22, -2, 6}, {-35, -40, 4}},
      {ink::back_light, {-19, 5, 7}, {-26, -7, 8}}}},
    {{{ink::back, {-16, 14, 6}, {-31, 14, 3}},
      {ink::back, {-18, 10, 6}, {-41, 5, 3}},
      {ink::back_light, {-18, 5, 6}, {-51, -6, 2}},
      {ink::back_light, {-15, 9, 8}, {-23, 7, 7}}}},
    {{{ink::back, {-22, 12, 6}, {-36, 37, 4}},
      {ink::back, {-17, 14, 6}, {-24, 45, 4}},
      {ink::back, {-12, 14, 6}, {-10, 47, 4}},
      {ink::back_light, {-16, 11, 9}, {-16, 20, 8}}}},
}};

constexpr Point eye_centre{13, -19};
constexpr int eye_width = 5;
constexpr std::string_view eye =
    ".111."
    "19911"
    "19911"
    "11111"
    ".111.";

/// From the bird's frame to the sketch's.
Point turn(Point point, int tilt) {
  static constexpr std::array<std::int16_t, 10> sines{0, 44, 88, 128, 165, 196, 222, 241, 252, 256};
  const int steps = (tilt < 0 ? -tilt : tilt) / tilt_step;
  const int sine = tilt < 0 ? -sines[steps] : sines[steps];
  const int cosine = sines[9 - steps];
  constexpr int middle = bird_size * fine / 2 * 256 + 128;
  return {(middle + point.x * cosine - point.y * sine) / 256,
          (middle + point.x * sine + point.y * cosine) / 256};
}

void brush(Picture& sketch, const Stroke& stroke, int tilt, int swell, Ink ink) {
  constexpr int steps = 12;
  for (int step = 0; step <= steps; ++step) {
    const auto along = [step](int from, int to) { return from + (to - from) * step / steps; };
    const Point centre{along(stroke.from.x, stroke.to.x), along(stroke.from.y, stroke.to.y)};
    disc(sketch, turn(centre, tilt), along(stroke.from.radius, stroke.to.radius) + swell, ink);
  }
}

Ink commonest(const Picture& sketch, int x, int y) {
  const Ink* block = sketch.row(y * fine) + x * fine;
  const Ink* last_row = sketch.row(y * fine + fine - 1) + x * fine;
  if ((block[0] | block[fine - 1] | last_row[0] | last_row[fine - 1]) == ink::clear) return ink::clear;
  std::array<std::uint8_t, ink::white + 1> votes{};
  Ink winner = ink::outline;
  for (int i = 0; i < fine * fine; ++i) {
    const Ink vote = block[i / fine * bird_size * fine + i % fine];
    if (++votes[vote] > votes[winner] && vote != ink::clear) winner = vote;
  }
  return votes[ink::clear] > fine * fine / 2 ? Ink{ink::clear} : winner;
}

/// Shaves one-pixel nubs and fills one-pixel nicks. The beak stays sharp.
void tidy(Picture& bird) {
  for (int y = 1; y < bird_size - 1; ++y) {
    for (int x = 1; x < bird_size - 1; ++x) {
      const std::array beside{bird.at(x - 1, y), bird.at(x + 1, y), bird.at(x, y - 1), bird.at(x, y + 1)};
      const Ink own = bird.at(x, y);
      const auto gaps = std::ranges::count(beside, ink::clear);
      if (own == ink::clear && gaps <= 1) bird.set(x, y, std::max(beside[0], beside[1]));
      if (own != ink::beak && gaps >= 3) bird.set(x, y, ink::clear);
    }
  }
}

Picture finish(Picture sketch, const std::array<Stroke, 4>& wing, int tilt) {
  const Stroke& shoulder = wing.back();
  brush(sketch, shoulder, tilt, fine, ink::back_dark);
  for (const Stroke& stroke : wing) {
    if (&stroke != &shoulder) brush(sketch, stroke, tilt, fine, ink::back_dark);
    brush(sketch, stroke, tilt, 0, stroke.ink);
  }

  // The outermost pixels are kept for the outline.
  Picture bird(bird_size, bird_size);
  for (int y = 1; y < bird_size - 1; ++y) {
    for (int x = 1; x < bird_size - 1; ++x) bird.set(x, y, commonest(sketch, x, y));
  }
  tidy(bird);
  tidy(bird);
  // The eye moves but does not turn, which keeps it crisp.
  const Point eye_at = turn(eye_centre, tilt);
  stamp(bird, {eye_at.x / fine - eye_width / 2, eye_at.y / fine - eye_width / 2}, eye_width, eye, ink::clear);
  bird.outline(ink::outline);
  return bird;
}

}  // namespace

std::array<Picture, wing_count> draw_birds(int tilt) {
  Picture sketch(bird_size * fine, bird_size * fine);
  for (const Stroke& stroke : body) brush(sketch, stroke, tilt, 0, stroke.ink);
  std::array<Picture, wing_count> birds;
  for (int wings = 0; wings < wing_count; ++wings) birds[wings] = finish(sketch, wing_frames[wings], tilt);
  return birds;
}

}  // namespace wingbeat::assets
