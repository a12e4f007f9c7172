#include "assets/bird.hpp"

#include <algorithm>
#include <array>
#include <cstring>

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
// The digits count along the inks from `outline`.
constexpr std::string_view eye =
    ".000."
    "08800"
    "08800"
    "00000"
    ".000.";

/// From the bird's frame to the sketch's.
Point tilt_into_sketch(Point point, int tilt) {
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
    disc(sketch, tilt_into_sketch(centre, tilt), along(stroke.from.radius, stroke.to.radius) + swell, ink);
  }
}

/// For the pixel whose part of the sketch starts at `block`.
Ink commonest_ink(const Ink* block) {
  constexpr int stride = bird_size * fine;
  const auto row = [block](int y) {
    std::uint32_t inks = 0;
    static_assert(sizeof inks == fine);
    std::memcpy(&inks, block + y * stride, fine);
    return inks;
  };
  const std::uint32_t plain = block[0] * 0x01010101U;
  if (row(0) == plain && row(1) == plain && row(2) == plain && row(3) == plain) return block[0];
  const Ink* last_row = block + (fine - 1) * stride;
  if ((block[0] | block[fine - 1] | last_row[0] | last_row[fine - 1]) == ink::clear) return ink::clear;
  std::array<std::uint8_t, ink::white + 1> tally{};
  std::uint8_t* const votes = tally.data();
  Ink winner = ink::outline;
  for (int y = 0; y < fine; ++y, block += stride) {
    for (int x = 0; x < fine; ++x) {
      if (++votes[block[x]] > votes[winner] && block[x] != ink::clear) winner = block[x];
    }
  }
  return votes[ink::clear] > fine * fine / 2 ? Ink{ink::clear} : winner;
}

/// Shaves one-pixel nubs and fills one-pixel nicks. The beak stays sharp.
void tidy(Picture& bird) {
  const auto gap = [](Ink ink) { return ink == ink::clear ? 1 : 0; };
  for (int y = 1; y < bird_size - 1; ++y) {
    Ink* own = bird.row(y) + 1;
    for (int x = 1; x < bird_size - 1; ++x, ++own) {
      const int gaps = gap(own[-1]) + gap(own[1]) + gap(own[-bird_size]) + gap(own[bird_size]);
      if (*own == ink::clear && gaps <= 1) *own = std::max(own[-1], own[1]);
      if (*own != ink::beak && gaps >= 3) *own = ink::clear;
    }
  }
}

Picture shrink_sketch(Picture sketch, const std::array<Stroke, 4>& wing, int tilt) {
  const Stroke& shoulder = wing.back();
  brush(sketch, shoulder, tilt, fine, ink::back_dark);
  for (const Stroke& stroke : wing) {
    if (&stroke != &shoulder) brush(sketch, stroke, tilt, fine, ink::back_dark);
    brush(sketch, stroke, tilt, 0, stroke.ink);
  }

  // The outermost pixels are kept for the outline.
  Picture bird(bird_size, bird_size);
  for (int y = 1; y < bird_size - 1; ++y) {
    const Ink* blocks = sketch.row(y * fine);
    Ink* inks = bird.row(y);
    for (int x = 1; x < bird_size - 1; ++x) inks[x] = commonest_ink(blocks + x * fine);
  }
  tidy(bird);
  tidy(bird);
  // The eye moves but does not turn, which keeps it crisp.
  const Point eye_at = tilt_into_sketch(eye_centre, tilt);
  stamp(bird, {eye_at.x / fine - eye_width / 2, eye_at.y / fine - eye_width / 2}, eye_width, eye,
        ink::outline);
  bird.outline(ink::outline);
  return bird;
}

}  // namespace

std::array<Picture, wing_count> draw_birds(int tilt) {
  Picture sketch(bird_size * fine, bird_size * fine);
  for (const Stroke& stroke : body) brush(sketch, stroke, tilt, 0, stroke.ink);
  std::array<Picture, wing_count> birds;
  for (int wings = 0; wings < wing_count; ++wings)
    birds[wings] = shrink_sketch(sketch, wing_frames[wings], tilt);
  return birds;
}

}  // namespace wingbeat::assets
