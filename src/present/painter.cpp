#include "present/painter.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "present/surfaces.hpp"
#include "present/widget_painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
using ui::Role;

Size size_of(const Picture& picture) { return {picture.width(), picture.height()}; }

void clear(Picture& picture) { picture.fill({0, 0, picture.width(), picture.height()}, 0); }

void cast_shadow(Picture& picture, Rect panel) {
  picture.darken({panel.left + panel.width - 4, panel.top + 6, 7, panel.height - 2});
  picture.darken({panel.left + 5, panel.top + panel.height - 4, panel.width - 2, 8});
}

/// About what the palette's darker bank does to an ink.
Pixel shaded(Pixel pixel) {
  constexpr auto dusk = std::bit_cast<Pixel>(std::array<std::uint8_t, 4>{8, 4, 32, 255});
  return (pixel >> 1 & 0x7f7f7f7f) | dusk;
}

}  // namespace

std::span<const Pixel> Painter::paint(const Frame& frame) {
  if (frame.size != size_of(widgets_) || frame.scene_size != size_of(canvas_)) resize(frame);
  if (revision_ != frame.revision || hovered_ != frame.hovered) repaint_widgets(frame);
  paint_scene(frame);
  if (frame.size == frame.scene_size) {
    overlay_widgets(canvas_, frame);
    return canvas_pixels_.update(canvas_, scene_painter_.palette());
  }
  shrink_scene_under_widgets(frame);
  return pixels_;
}

void Painter::resize(const Frame& frame) {
  canvas_ = Picture(frame.scene_size.width, frame.scene_size.height);
  widgets_ = Picture(frame.size.width, frame.size.height);
  revision_.reset();
  if (frame.size == frame.scene_size) return;
  pixels_ = std::vector<Pixel>(widgets_.inks().size());
  shrinker_ = Resampler(frame.scene_size, frame.size);
  overlay_ = widgets_;
}

void Painter::paint_scene(const Frame& frame) {
  if (frame.lift == 0) return scene_painter_.paint(canvas_, frame.scene);

  const auto [width, height] = frame.scene_size;
  const Size tall{width, std::min(height + frame.lift, ui::max_picture.height)};
  if (size_of(tall_canvas_) != tall) tall_canvas_ = Picture(tall.width, tall.height);
  scene_painter_.paint(tall_canvas_, frame.scene);
  const int lift = (tall.height - height) * frame.motion.entrance / fraction_one;
  for (int y = 0; y < height; ++y)
    std::copy_n(tall_canvas_.row(y < ui::bar_height ? y : y + lift), width, canvas_.row(y));
}

void Painter::repaint_widgets(const Frame& frame) {
  revision_ = frame.revision;
  hovered_ = frame.hovered;
  clear(widgets_);
  for (const ui::Widget& widget : frame.widgets) {
    // It is painted last and by itself, as it may lie over a panel that slides.
    if (widget.role == Role::notice) continue;
    const auto is = [&](ui::ControlId id) { return widget.is_control() && widget.command.id() == id; };
    paint_widget(widgets_, widget, {is(frame.focused), is(frame.hovered), !frame.takes_presses});
  }
}

void Painter::overlay_widgets(Picture& picture, const Frame& frame) const {
  const auto lay = [&](Rect rect, int offset) {
    rect = widgets_.clip(rect);
    picture.draw(widgets_, rect, {rect.left, rect.top + offset});
  };
  const Motion& motion = frame.motion;
  for (const ui::Widget& widget : frame.widgets) {
    const Rect rect = widget.rect;
    if (widget.on_panel) continue;
    switch (widget.role) {
      case Role::panel: {
        const int offset = (picture.height() - rect.top) * (fraction_one - motion.entrance) / fraction_one;
        if (frame.dims_scene)
          picture.darken({0, 0, picture.width(), picture.height()});
        else
          cast_shadow(picture, {rect.left, rect.top + offset, rect.width, rect.height});
        lay(rect, offset);
        break;
      }
      case Role::logo:
        lay(rect, -(rect.top + rect.height) * (fraction_one - motion.logo_entrance) / fraction_one);
        break;
      case Role::tray:
        picture.darken(rect);
        break;
      case Role::score:
        paint_score(picture, widget, motion.score_pop);
        break;
      case Role::notice:
        paint_widget(picture, widget, {});
        break;
      case Role::timeline:
        paint_timeline(picture, widget, motion.progress, widget.command.id() == frame.focused);
        break;
      default:
        lay(widget.is_control() ? inset(widget.painted(), -focus_ring_width) : rect, 0);
    }
  }
}

void Painter::shrink_scene_under_widgets(const Frame& frame) {
  const Palette& palette = scene_painter_.palette();
  shrinker_.scale(canvas_pixels_.update(canvas_, palette), pixels_);
  clear(overlay_);
  overlay_widgets(overlay_, frame);
  for (Pixel* pixel = pixels_.data(); const assets::Ink ink : overlay_.inks()) {
    if (ink != 0) *pixel = ink == assets::darker(0) ? shaded(*pixel) : palette[ink];
    ++pixel;
  }
}

}  // namespace wingbeat::present
