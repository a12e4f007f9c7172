#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Scenery is drawn on strips whose ends join. No picture is wider, so none shows a thing twice.
inline constexpr int strip_width = 2048;
/// A strip is drawn a segment at a time, so that the first frame need not wait for all of it.
inline constexpr int segment_width = 256;

/// Where on a strip an endless distance falls.
constexpr int along_strip(std::int64_t distance) { return static_cast<int>(distance & (strip_width - 1)); }

/// A part of a strip that is being drawn. What crosses its edges must come out the same on both sides.
struct Segment {
  Picture picture;
  int left;  ///< Along the strip.
  int top;   ///< Below the ground's edge.

  /// The picture's column for a thing at `x` on the strip. Empty where none of it would show.
  std::optional<int> column_of(int x, int width) const;
};

/// One strip of a place's scenery.
struct Layer {
  void (*draw)(Segment&);
  std::int16_t top;  ///< Below the ground's edge, so negative in the backdrop.
  std::int16_t height;
  std::int16_t parallax;  ///< How fast it scrolls, in 256ths of the course's speed.
  bool afloat = false;    ///< Whether it bobs on the water.
};

/// A layer's pictures, each drawn when it is first needed.
class ScrollingLayer {
 public:
  ScrollingLayer() = default;
  explicit ScrollingLayer(const Layer& layer) : layer_(&layer) {}

  /// Lays the layer over the frame, from `distance` on, with its first row at `top`.
  void show(Picture& frame, int top, std::int64_t distance);
  /// Draws the first segment from `distance` on that is still missing. False if there is none.
  bool draw_ahead(std::int64_t distance);

 private:
  static constexpr int panel_width = 64;

  bool draw_if_missing(int x);

  const Layer* layer_ = nullptr;
  std::array<Picture, strip_width / segment_width> segments_;
  std::array<int, strip_width / panel_width>
      empty_rows_{};  ///< At the top of each panel; showing skips them.
};

}  // namespace wingbeat::assets
