#include "assets/bird.hpp"

#include <array>
#include <span>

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

constexpr std::array<Stroke, 16> body{{
    {ink::back_dark, {-30, 14, 13}, {-53, 14, 6}},  // tail
    {ink::back, {-30, 8, 10}, {-53, 10, 4}},
    {ink::back, {-12, 9, 30}, {-4, 6, 30}},          // back
    {ink::breast_dark, {-14, 20, 23}, {2, 14, 29}},  // belly
    {ink::breast, {-10, 16, 20}, {4, 11, 26}},
    {ink::breast_light, {14, 12, 9}, {10, 18, 8}},
    {ink::back, {4, -17, 26}, {12, -18, 25}},  // head
    {ink::back_light, {-8, -30, 5}, {4, -36, 5}},
    {ink::back_light, {4, -36, 5}, {18, -37, 3}},
    {ink::breast, {12, 8, 10}, {22, 6, 9}},
    {ink::white, {20, 1, 6}, {29, -3, 6}},   // throat
    {ink::breast, {0, -13, 7}, {28, -16, 6}},  // mask
    {ink::white, {-11, -10, 6}, {0, -7, 7}},  // cheek
    {ink::white, {0, -6, 6}, {20, 0, 5}},
    {ink::breast_dark, {34, -8, 5}, {52, -8, 2}},  // beak
    {ink::beak, {35, -14, 6}, {58, -10, 3}},
}};

/// Three long feathers and the shoulder, in the order of `Wings`.
constexpr std::array<std::array<Stroke, 4>, wing_count> wing_frames{{
    {{{ink::back, {-20, 4, 8}, {-48, -14, 4}},
      {ink::back, {-20, 0, 8}, {-44, -30, 4}},
      {ink::back_light, {-18, -2, 8}, {-32, -42, 4}},
      {ink::back_light, {-16, 3, 8}, {-24, -10, 9}}}},
    {{{ink::back, {-14, 14, 7}, {-34, 18, 4}},
      {ink::back, {-16, 10, 8}, {-44, 9, 4}},
      {ink::back_light, {-16, 5, 7}, {-51, -1, 4}},
      {ink::back_light, {-12, 9, 8}, {-22, 7, 8}}}},
    {{{ink::back, {-20, 10, 8}, {-40, 32, 4}},
      {ink::back, {-16, 14, 8}, {-30, 42, 4}},
      {ink::back, {-11, 14, 8}, {-16, 48, 4}},
      {ink::back_light, {-14, 10, 9}, {-17, 20, 8}}}},
}};

constexpr Point eye_centre{18, -18};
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
  constexpr int steps = 10;
  for (int step = 0; step <= steps; ++step) {
    const auto along = [step](int from, int to) { return from + (to - from) * step / steps; };
    const Point centre{along(stroke.from.x, stroke.to.x), along(stroke.from.y, stroke.to.y)};
    disc(sketch, turn(centre, tilt), along(stroke.from.radius, stroke.to.radius) + swell, ink);
  }
}

Ink commonest(const Picture& sketch, int x, int y) {
  std::array<std::uint8_t, ink::white + 1> votes{};
  Ink winner = ink::outline;
  for (int i = 0; i < fine * fine; ++i) {
    const Ink vote = sketch.row(y * fine + i / fine)[x * fine + i % fine];
    if (++votes[vote] > votes[winner] && vote != ink::clear) winner = vote;
  }
  return votes[ink::clear] > fine * fine / 2 ? Ink{ink::clear} : winner;
}

}  // namespace

Picture draw_bird(Wings wings, int tilt) {
  Picture sketch(bird_size * fine, bird_size * fine);
  for (const Stroke& stroke : body) brush(sketch, stroke, tilt, 0, stroke.ink);
  const auto& wing = wing_frames[static_cast<int>(wings)];
  for (const Stroke& stroke : wing) brush(sketch, stroke, tilt, fine, ink::back_dark);
  for (const Stroke& stroke : wing) brush(sketch, stroke, tilt, 0, stroke.ink);

  // The outermost pixels are kept for the outline.
  Picture bird(bird_size, bird_size);
  for (int y = 1; y < bird_size - 1; ++y) {
    for (int x = 1; x < bird_size - 1; ++x) bird.set(x, y, commonest(sketch, x, y));
  }
  // The eye moves but does not turn, which keeps it crisp.
  const Point eye_at = turn(eye_centre, tilt);
  stamp(bird, {eye_at.x / fine - eye_width / 2, eye_at.y / fine - eye_width / 2}, eye_width, eye, ink::clear);
  bird.outline(ink::outline);
  return bird;
}

}  // namespace wingbeat::assets
