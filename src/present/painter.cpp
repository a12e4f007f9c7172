#include "present/painter.hpp"

#include <algorithm>

#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

using ui::Role;

constexpr int widest_column = 512;

void clear(assets::Picture& picture) { picture.fill({0, 0, picture.width(), picture.height()}, 0); }

void cast_shadow(assets::Picture& frame, Rect panel) {
  shade(frame, {panel.left + panel.width - 4, panel.top + 6, 7, panel.height - 2});
  shade(frame, {panel.left + 5, panel.top + panel.height - 4, panel.width - 2, 8});
}

}  // namespace

std::span<const Pixel> Painter::paint(const Frame& frame) {
  const Size size = frame.size;
  if (size != Size{canvas_.width(), canvas_.height()}) {
    canvas_ = assets::Picture(size.width, size.height);
    bar_ = assets::Picture(size.width, ui::bar_height + 2);
    column_ = assets::Picture(std::min(size.width, widest_column), size.height);
    pixels_.resize(canvas_.inks().size());
    revision_.reset();
  }
  const Scene scene = frame.scene;
  const Motion motion = frame.motion;
  if (revision_ != frame.revision || hovered_ != motion.hovered) repaint_widgets(frame, motion.hovered);

  scene_painter_.paint(canvas_, scene);
  lay_widgets_over_scene(frame, motion);
  to_pixels(canvas_, scene_painter_.palette(), pixels_);
  return pixels_;
}

void Painter::repaint_widgets(const Frame& frame, ui::Action hovered) {
  revision_ = frame.revision;
  hovered_ = hovered;
  clear(bar_);
  if (column_used_) clear(column_);
  column_used_ = false;
  for (ui::Widget widget : frame.widgets) {
    const bool in_bar = widget.rect.top < ui::bar_height;
    const auto is = [&](ui::Action action) { return widget.is_control() && widget.action == action; };
    if (!in_bar) widget.rect.left -= (canvas_.width() - column_.width()) / 2;
    column_used_ = column_used_ || !in_bar;
    paint_widget(in_bar ? bar_ : column_, art_, widget, {is(frame.focused), is(hovered)});
  }
}

void Painter::lay_widgets_over_scene(const Frame& frame, const Motion& motion) {
  const int height = canvas_.height();
  int offset = 0;
  for (const ui::Widget& widget : frame.widgets) {
    const Rect rect = widget.rect;
    const int to_come = fraction_one - motion.entrance;
    if (widget.role == Role::logo) offset = -(rect.top + rect.height) * to_come / fraction_one;
    if (widget.role == Role::tray) shade(canvas_, rect);
    if (widget.role == Role::score) paint_score(canvas_, art_, widget, motion.score_pop);
    if (widget.role == Role::timeline) paint_timeline(canvas_, widget, motion.progress);
    if (widget.role != Role::panel) continue;
    offset = (height - rect.top) * to_come / fraction_one;
    // Game Over leaves the scene of the crash in plain view.
    if (!frame.dims_scene)
      cast_shadow(canvas_, {rect.left, rect.top + offset, rect.width, rect.height});
    else
      shade(canvas_, {0, ui::bar_height, canvas_.width(), height});
  }
  if (column_used_) canvas_.draw(column_, {(canvas_.width() - column_.width()) / 2, offset});
  canvas_.draw(bar_, {0, 0});
}

}  // namespace wingbeat::present
