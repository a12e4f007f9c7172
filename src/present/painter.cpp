#include "present/painter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>

#include "present/scene/editor_painter.hpp"
#include "present/scene/guide_painter.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/widget_painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
using ui::Role;

Size size_of(const Picture& picture) { return {picture.width(), picture.height()}; }

void clear(Picture& picture) { picture.fill({0, 0, picture.width(), picture.height()}, 0); }

void cast_shadow(Picture& picture, const Rect& panel) {
  picture.darken({panel.left + panel.width - 4, panel.top + 6, 7, panel.height - 2});
  picture.darken({panel.left + 5, panel.top + panel.height - 4, panel.width - 2, 8});
}

/// About what the palette's darker bank does to an ink.
Pixel shaded(Pixel pixel) {
  constexpr auto dusk = std::bit_cast<Pixel>(std::array<std::uint8_t, 4>{8, 4, 32, 255});
  return (pixel >> 1 & 0x7f7f7f7f) | dusk;
}

/// The girder's row to show in row `y` of a bar that is `rows` high. Only its lattice is stretched.
int girder_row(int y, int rows) {
  constexpr int flange = 6;
  if (y < flange) return y;
  if (y >= rows - flange) return y - rows + ui::bar_height;
  return flange + (y - flange) * (ui::bar_height - 2 * flange) / (rows - 2 * flange);
}

/// Calls `visit(index, ink)` for each pixel of an image `scale` times as large that the overlay covers.
void for_each_covered(const Picture& overlay, int scale, auto visit) {
  const int width = overlay.width();
  for (int y = 0; y < overlay.height() * scale; ++y) {
    const assets::Ink* inks = overlay.row(y / scale);
    // Most rows are empty, and this finds that out many pixels at a time.
    if (std::accumulate(inks, inks + width, assets::Ink{0}, std::bit_or<assets::Ink>()) == 0) continue;
    for (int x = 0; x < width; ++x) {
      for (int part = 0; inks[x] != 0 && part < scale; ++part) visit((y * width + x) * scale + part, inks[x]);
    }
  }
}

}  // namespace

std::span<const Pixel> Painter::paint(const Frame& frame) {
  const Size scene_size = frame.framing.scene_size;
  if (frame.size != size_of(widgets_) || scene_size != size_of(canvas_) ||
      frame.framebuffer_size() != framebuffer_size_)
    resize(frame);
  if (revision_ != frame.revision || hovered_ != frame.hovered) repaint_widgets(frame);
  paint_scene(frame);
  if (frame.editor) paint_editor_marks(canvas_, frame);
  const Palette& palette = scene_painter_.palette();
  if (frame.size == scene_size) {
    overlay_widgets(canvas_, frame);
    return canvas_pixels_.update(canvas_, palette);
  }

  // The widgets are at another scale than the scene, so they go on a sheet of their own first.
  clear(overlay_);
  overlay_widgets(overlay_, frame);
  constexpr assets::Ink shadow = assets::darker(0);
  if (framebuffer_size_ == scene_size) {
    assets::Ink* inks = canvas_.row(0);
    for_each_covered(overlay_, frame.widget_scale, [&](int index, assets::Ink ink) {
      inks[index] = ink == shadow ? assets::darker(inks[index]) : ink;
    });
    return canvas_pixels_.update(canvas_, palette);
  }
  shrinker_.scale(canvas_pixels_.update(canvas_, palette), pixels_);
  for_each_covered(overlay_, frame.widget_scale, [&](int index, assets::Ink ink) {
    pixels_[index] = ink == shadow ? shaded(pixels_[index]) : palette[ink];
  });
  return pixels_;
}

void Painter::resize(const Frame& frame) {
  const Size scene_size = frame.framing.scene_size;
  framebuffer_size_ = frame.framebuffer_size();
  canvas_ = Picture(scene_size.width, scene_size.height);
  widgets_ = Picture(frame.size.width, frame.size.height);
  revision_.reset();
  if (frame.size != scene_size) overlay_ = widgets_;
  if (framebuffer_size_ == scene_size) return;
  pixels_ = std::vector<Pixel>(std::size_t(framebuffer_size_.width) * framebuffer_size_.height);
  shrinker_ = Resampler(scene_size, framebuffer_size_);
}

void Painter::paint_scene(const Frame& frame) {
  const auto [size, bar_rows, lift] = frame.framing;
  if (lift == 0 && bar_rows == ui::bar_height) return scene_painter_.paint(canvas_, frame.scene);
  // In steps, so that a growing lift does not allocate in every frame.
  const Size tall{size.width, size.height + (lift + 127) / 128 * 128};
  if (size_of(tall_canvas_) != tall) tall_canvas_ = Picture(tall.width, tall.height);
  scene_painter_.paint(tall_canvas_, frame.scene);
  for (int y = 0; y < size.height; ++y) {
    const int from = y < bar_rows ? girder_row(y, bar_rows) : y - bar_rows + ui::bar_height + lift;
    std::copy_n(tall_canvas_.row(from), size.width, canvas_.row(y));
  }
}

void Painter::repaint_widgets(const Frame& frame) {
  revision_ = frame.revision;
  hovered_ = frame.hovered;
  clear(widgets_);
  for (const ui::Widget& widget : frame.widgets) {
    // It is painted last and by itself, as it may lie over a panel that slides.
    if (widget.role == Role::notice) continue;
    const auto is = [&](ui::ControlId id) { return widget.is_control() && widget.id == id; };
    paint_widget(widgets_, widget, {is(frame.focused), is(frame.hovered)});
  }
}

void Painter::overlay_widgets(Picture& picture, const Frame& frame) {
  const auto lay = [&](const Rect& rect, int offset) {
    const Rect part = widgets_.clip(rect);
    picture.draw(widgets_, part, {part.left, part.top + offset});
  };
  const Motion& motion = frame.motion;
  map_painter_.paint(picture, frame);
  paint_guide(picture, frame);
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
      case Role::tray:
        picture.darken(rect);
        break;
      case Role::notice:
        paint_widget(picture, widget, {});
        break;
      case Role::slider:
        paint_slider(picture, widget, motion.progress, widget.id == frame.focused);
        break;
      default:
        if (widget.shows<ui::Logo>())
          lay(rect, -rect.bottom() * (fraction_one - motion.logo_entrance) / fraction_one);
        else if (widget.role == Role::number && widget.style == ui::Style::bar)
          paint_score(picture, widget, motion.score_pop);
        else
          lay(widget.is_control() ? inset(widget.painted(), -focus_ring_width) : rect, 0);
    }
    paint_waiting_bird(picture, widget, frame.scene);
  }
}

}  // namespace wingbeat::present
