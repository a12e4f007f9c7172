#include "present/painter.hpp"

#include <algorithm>

namespace wingbeat::present {
namespace {

using app::Role;

constexpr int widest_column = 512;

void clear(assets::Picture& picture) { picture.fill({0, 0, picture.width(), picture.height()}, 0); }

void cast_shadow(assets::Picture& frame, Rect panel) {
  shade(frame, {panel.left + panel.width - 4, panel.top + 6, 7, panel.height - 2});
  shade(frame, {panel.left + 5, panel.top + panel.height - 4, panel.width - 2, 8});
}

}  // namespace

std::span<const Pixel> Painter::paint(const app::App& app) {
  const Size size = app.size();
  if (size != Size{frame_.width(), frame_.height()}) {
    frame_ = assets::Picture(size.width, size.height);
    bar_ = assets::Picture(size.width, app::bar_height + 2);
    column_ = assets::Picture(std::min(size.width, widest_column), size.height);
    pixels_.resize(frame_.inks().size());
    revision_.reset();
  }
  const app::Scene scene = app.scene();
  const app::Motion motion = app.motion();
  if (revision_ != app.revision() || hovered_ != motion.hovered) repaint_widgets(app, motion.hovered);

  scene_painter_.paint(frame_, scene);
  lay_widgets_over_scene(app, motion);
  to_pixels(frame_, palette_for(scene), pixels_);
  return pixels_;
}

void Painter::repaint_widgets(const app::App& app, app::Action hovered) {
  revision_ = app.revision();
  hovered_ = hovered;
  clear(bar_);
  if (column_used_) clear(column_);
  column_used_ = false;
  for (app::Widget widget : app.widgets()) {
    const bool in_bar = widget.rect.top < app::bar_height;
    const auto is = [&](app::Action action) { return widget.is_control() && widget.action == action; };
    if (!in_bar) widget.rect.left -= (frame_.width() - column_.width()) / 2;
    column_used_ = column_used_ || !in_bar;
    paint_widget(in_bar ? bar_ : column_, art_, widget, {is(app.focused()), is(hovered)});
  }
}

void Painter::lay_widgets_over_scene(const app::App& app, const app::Motion& motion) {
  const int height = frame_.height();
  int offset = 0;
  for (const app::Widget& widget : app.widgets()) {
    const Rect rect = widget.rect;
    const int to_come = app::whole - motion.entrance;
    if (widget.role == Role::logo) offset = -(rect.top + rect.height) * to_come / app::whole;
    if (widget.role == Role::tray) shade(frame_, rect);
    if (widget.role == Role::score) paint_score(frame_, art_, widget, motion.score_pop);
    if (widget.role == Role::timeline) paint_timeline(frame_, widget, motion.progress);
    if (widget.role != Role::panel) continue;
    offset = (height - rect.top) * to_come / app::whole;
    // Game Over leaves the scene of the crash in plain view.
    if (app.state() == app::State::over)
      cast_shadow(frame_, {rect.left, rect.top + offset, rect.width, rect.height});
    else
      shade(frame_, {0, app::bar_height, frame_.width(), height});
  }
  if (column_used_) frame_.draw(column_, {(frame_.width() - column_.width()) / 2, offset});
  frame_.draw(bar_, {0, 0});
}

}  // namespace wingbeat::present
