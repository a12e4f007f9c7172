#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Half the width of a circle, `rise` above or below its centre; 0 beyond it. The radius is below 256.
int half_chord(int radius, int rise);

/// Fills a circle. `centre` is the corner between four pixels.
void disc(Picture& picture, Point centre, int radius, Ink ink);

/// Makes a circle of the picture paler.
void glow(Picture& picture, Point centre, int radius);

/// The width of a figure that is `box` wide at most, in row `y` of the box. The profile's digits give
/// ninths of the width at even steps from top to bottom. The result is odd or even as the box's width is.
int profile_width(std::string_view profile, Rect box, int y);

/// Draws a round figure with that profile, such as a spire or a dome, lit from the left.
void draw_turned_shape(Picture& picture, Rect box, std::string_view profile, Ink lit, Ink shaded);

/// Fills a doorway or window with a round top.
void arch(Picture& picture, Rect box, Ink ink);

/// Draws `steps` pixels, each a step from the last.
void line(Picture& picture, Point from, Point step, int steps, Ink ink);

/// Draws text art of the given width. A digit counts along the inks from `first`; a dot is left clear.
void stamp(Picture& picture, Point at, int width, std::string_view art, Ink first);
/// Draws text art whose digits pick from `inks`.
void stamp(Picture& picture, Point at, int width, std::string_view art, std::span<const Ink> inks);

/// A rectangle of one ink, or a row of them: windows, a slanting stay, or a sail that widens row by row.
struct Part {
  /// The last copy lies this far from the first, and is this much wider.
  struct Copies {
    std::uint8_t count = 1;
    std::int8_t right = 0;
    std::int8_t down = 0;
    std::int8_t wider = 0;
  };

  Ink ink;
  std::uint8_t left;
  std::uint8_t top;
  std::uint8_t width;
  std::uint8_t height;
  Copies copies{};
};

/// For parts that take any ramp of three.
enum Tone : Ink { dark_tone = 0, middle_tone = 1, light_tone = 2 };

/// Draws the parts in turn, with their origin at `at`. Where `ramp` is given, their inks are tones of it.
void draw_parts(Picture& picture, Point at, std::span<const Part> parts, Ink ramp = 0);
/// A new picture with the parts drawn on it.
Picture picture_of_parts(Size size, std::span<const Part> parts);

/// Draws a sprite whose lower left corner stands in water at `foot`, and its reflection in broken lines of
/// `shade` and lamplight.
void draw_with_reflection(Picture& picture, const Picture& sprite, Point foot, Ink shade);

/// A smooth wave from -256 to 256 that repeats every 256 steps, rising from 0.
int wave(int phase);

/// Whether this pixel is inked in an even pattern that covers `sixteenths` of the picture.
bool dither(int x, int y, int sixteenths);

}  // namespace wingbeat::assets
