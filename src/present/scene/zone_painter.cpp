// A zone says what it is three times over, so that it needs neither colour, motion nor a backdrop: by the
// signs at its entrance, by what drifts in its air, and by what it does to the scenery behind it.
#include "present/scene/zone_painter.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "base/random.hpp"
#include "present/scene/placement.hpp"
#include "present/widgets/text.hpp"

namespace wingbeat::present {
namespace {

using assets::Icon;
using assets::Ink;
using assets::Picture;
namespace ink = assets::ink;

/// The part of a zone that is in the frame, and the clock by which it moves.
struct Band {
  Rect rect;
  int clock;
};

void turn_over(Picture& frame, Band band) {
  const Rect rect = band.rect;
  for (int y = 0; y < rect.height / 2; ++y) {
    Ink* row = frame.row(rect.top + y) + rect.left;
    std::swap_ranges(row, row + rect.width, frame.row(rect.bottom() - 1 - y) + rect.left);
  }
}

void brighten(Picture& frame, Band band) { frame.lighten(band.rect); }

void overcast(Picture& frame, Band band) { frame.darken(band.rect); }

/// Pale lanes, as of air that rushes by.
void stripe(Picture& frame, Band band) {
  const Rect rect = band.rect;
  Random random(14);
  for (int y = rect.top + 8; y < rect.bottom() - 12; y += random.between(14, 30))
    frame.lighten({rect.left, y, rect.width, random.between(3, 10)});
}

/// The scenery wavers, as if seen through honey.
void ripple(Picture& frame, Band band) {
  const Rect rect = band.rect;
  for (int y = rect.top; y < rect.bottom(); ++y) {
    Ink* row = frame.row(y) + rect.left;
    std::shift_left(row, row + rect.width, (assets::wave(5 * y + band.clock / 2) + 256) / 80);
  }
}

struct ZoneArt {
  Icon icon;
  void (*change_scenery)(Picture&, Band);
  Point drift;  ///< Of its air, in 16ths of a pixel a tick.
  Size streak;  ///< What drifts there. A square one is a bubble.
};

/// By `sim::ZoneKind`. Their colours are in present/colour/colours.cpp.
constexpr std::array<ZoneArt, sim::zone_names.size()> zone_arts{{
    {Icon::flip, turn_over, {0, -3}, {2, 3}},
    {Icon::lift, brighten, {0, -12}, {1, 22}},
    {Icon::sink, overcast, {0, 20}, {1, 12}},
    {Icon::fast, stripe, {40, 0}, {34, 1}},
    {Icon::slow, ripple, {0, -1}, {11, 11}},
}};
static_assert(ink::zone_flip + zone_arts.size() == ink::unshaded_end, "Each kind of zone needs an ink.");

/// Paints one zone. All but its signs are cut off at its edges.
class ZonePainter {
 public:
  ZonePainter(Picture& frame, const Scene& scene, const sim::Zone& zone)
      : frame_(frame),
        art_(zone_arts[static_cast<std::size_t>(zone.kind)]),
        colour_(zone_ink(zone.kind)),
        whole_{zone.x - scene.camera, ui::bar_height, zone.width, sim::field_height},
        band_{frame.clip(whole_), scene.look.reduced_motion ? 0 : static_cast<int>(scene.clock % (1 << 20))},
        plain_(scene.look.high_contrast) {}

  void paint_air() {
    if (band_.rect.width <= 0) return;
    if (!plain_) art_.change_scenery(frame_, band_);
    scatter({52, 56}, 26, 16, [&](Point at) { paint_streak(at); });
    scatter({96, 100}, 0, 8, [&](Point at) {
      paint_icon(at + Point{1, 1}, plain_ ? Ink{ink::zenith} : colour_);
      paint_icon(at, plain_ ? colour_ : Ink{ink::white});
    });
    paint_edges();
  }

  void paint_signs() {
    const assets::Glyph& glyph = assets::icon_glyph(art_.icon);
    for (const int height : {84, sim::field_height - 84}) {
      const Point centre{whole_.left + 1, whole_.top + height};
      assets::disc(frame_, centre, 22, colour_);
      assets::disc(frame_, centre, 21, ink::white);
      assets::disc(frame_, centre, 19, colour_);
      draw_large_glyph(frame_, glyph, centre - Point{glyph.width, 15}, ink::white);
    }
  }

 private:
  void fill(Rect rect, Ink ink) {
    const Rect band = band_.rect;
    const Point from{std::max(rect.left, band.left), std::max(rect.top, band.top)};
    frame_.fill({from.x, from.y, std::min(rect.right(), band.right()) - from.x,
                 std::min(rect.bottom(), band.bottom()) - from.y},
                ink);
  }

  /// Calls `paint` for a place in each cell of a staggered grid, which drifts at `sixteenths` of the air's
  /// speed.
  void scatter(Size cell, int jitter, int sixteenths, auto paint) const {
    const Point origin =
        Point{whole_.left + 36, whole_.top} + art_.drift * band_.clock / 16 * sixteenths / 16;
    const Rect area = band_.rect;
    for (int column = (area.left - origin.x) / cell.width - 2; origin.x + column * cell.width < area.right();
         ++column) {
      for (int row = (area.top - origin.y) / cell.height - 2; origin.y + row * cell.height < area.bottom();
           ++row) {
        Random random(column, row);
        paint(origin + Point{column * cell.width + random.between(0, jitter),
                             row * cell.height + (column & 1) * cell.height / 2 + random.between(0, jitter)});
      }
    }
  }

  void paint_streak(Point at) {
    const auto [width, height] = art_.streak;
    const Ink light = plain_ ? colour_ : Ink{ink::white};
    if (width != height) {
      if (!plain_) fill({at.x + 1, at.y + 1, width, height}, colour_);
      fill({at.x, at.y, width, height}, light);
      return;
    }
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const Point out{2 * x + 1 - width, 2 * y + 1 - height};
        const int square = out.x * out.x + out.y * out.y;
        if (square <= width * width && square > (width - 2) * (width - 2))
          fill({at.x + x, at.y + y, 1, 1}, x + y < width ? light : colour_);
      }
    }
  }

  void paint_icon(Point at, Ink ink) {
    const assets::Glyph& glyph = assets::icon_glyph(art_.icon);
    for (int y = 0; const unsigned row : glyph.rows) {
      for (int x = 0; x < glyph.width; ++x) {
        if ((row << x & 0x8000U) != 0 && contains(band_.rect, at + Point{x, y}))
          frame_.set(at.x + x, at.y + y, ink);
      }
      ++y;
    }
  }

  /// A frame in the zone's colour, which fades inwards. The way in is a solid line, and the way out is
  /// dashed.
  void paint_edges() {
    constexpr int fade = 14;
    const Rect area = band_.rect;
    for (int y = 0; y < whole_.height; ++y) {
      for (int depth = 0; depth < fade; ++depth) {
        if (!assets::dither(depth, y, 8 - depth * 8 / fade)) continue;
        for (const int x : {whole_.left + depth, whole_.right() - 1 - depth}) {
          if (x >= area.left && x < area.right()) frame_.set(x, whole_.top + y, colour_);
        }
      }
    }
    for (const int y : {whole_.top, whole_.bottom() - 3}) fill({area.left, y, area.width, 3}, colour_);
    fill({whole_.left, whole_.top, 4, whole_.height}, colour_);
    fill({whole_.left + 1, whole_.top, 2, whole_.height}, plain_ ? colour_ : Ink{ink::white});
    for (int y = whole_.top + 4; y < whole_.bottom(); y += 20) {
      fill({whole_.right() - 4, y, 4, 12}, colour_);
      fill({whole_.right() - 3, y + 1, 2, 10}, plain_ ? colour_ : Ink{ink::white});
    }
  }

  Picture& frame_;
  const ZoneArt& art_;
  Ink colour_;
  Rect whole_;
  Band band_;
  bool plain_;  ///< High contrast has no scenery, and its sky is white.
};

}  // namespace

Icon zone_icon(sim::ZoneKind kind) { return zone_arts[static_cast<std::size_t>(kind)].icon; }

Ink zone_ink(sim::ZoneKind kind) { return static_cast<Ink>(ink::zone_flip + static_cast<int>(kind)); }

void paint_zones(Picture& frame, const Scene& scene) {
  const sim::MadeCourse* course = scene.world->terrain.obstacles.made;
  if (!course) return;
  for (const sim::Zone& zone : course->zones()) {
    constexpr int sign_reach = 24;
    if (zone.right() < scene.camera || zone.x > scene.camera + frame.width() + sign_reach) continue;
    ZonePainter painter(frame, scene, zone);
    painter.paint_air();
    painter.paint_signs();
  }
}

}  // namespace wingbeat::present
