#include "ui/layout.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "text/glyphs.hpp"

namespace wingbeat::ui {
namespace {

constexpr int tray_margin = 3;

/// A button too narrow for its icon and its words shows one of them.
void fit_label(Widget& button) {
  const int spare = button.painted().width - 4 - text::text_width(button.label);
  if (spare < 0)
    button.hides_label = true;
  else if (!button.hides_label && spare < assets::icon_glyph(button.icon).width + 6)
    button.icon = assets::Icon::none;
}

}  // namespace

Layout::Layout(const Viewport& viewport, int page, Button more)
    : framing{viewport.scene_size, viewport.bar_rows},
      viewport_(viewport),
      page_(page),
      more_(std::move(more)),
      bar_right_(viewport.ui_size.width) {}

SizeClass Layout::size_class() const {
  if (size().height < 220) return SizeClass::strip;
  if (size().height < 300) return SizeClass::low;
  return size().height < min_scene.height ? SizeClass::medium : SizeClass::full;
}

void Layout::place(Widget widget, const Action& action) {
  if (action) {
    // The controls that one lambda makes in a loop get the ids after its first.
    constexpr int ids_per_origin = 1 << 12;
    widget.id = action.origin() * ids_per_origin;
    while (!actions_.try_emplace(widget.id, action).second) ++widget.id;
  }
  if (widget.role == Role::button && !widget.has_art()) fit_label(widget);
  widgets_.push_back(std::move(widget));
}

void Layout::mark_waiting(bool main_button, bool others) {
  for (Widget& widget : widgets_)
    widget.waiting = widget.is_control() && (widget.is_main_button() ? main_button : others);
}

int Layout::bar_bottom() const { return std::max(bar_height, viewport_.control_side); }

Widget Layout::bar_button(const Button& button, int left) const {
  Widget widget = widget_of(button, Style::bar);
  widget.hides_label = true;
  // With a pixel to spare, since the UI's last column may overhang the window.
  widget.rect = {left, 0, std::max(36, viewport_.control_side + 1), bar_bottom()};
  return widget;
}

void Layout::bar_buttons(std::initializer_list<Button> buttons) {
  for (const Button& button : buttons) {
    if (!button.action) continue;
    bar_right_ -= bar_button(button, 0).rect.width;
    place(bar_button(button, bar_right_), button.action);
    // Each lies to the left of the last, so it is read before it.
    std::rotate(std::ranges::find(widgets_, Style::bar, &Widget::style), widgets_.end() - 1, widgets_.end());
  }
}

void Layout::bar_score(std::string label, int score) {
  constexpr int width = 72;
  bar_right_ = std::min(bar_right_ - width, (size().width - width) / 2);
  place({.role = Role::number,
         .style = Style::bar,
         .label = std::move(label),
         .value = std::to_string(score),
         .rect = {bar_right_, 0, width, bar_height}});
}

void Layout::bar_label(std::string label, std::string value) {
  const Rect rect{4, 5, text::text_width(label) + text::text_width(value) + 16, 20};
  if (rect.right() > bar_right_) return;
  place({.role = Role::field,
         .style = Style::tag,
         .label = std::move(label),
         .value = std::move(value),
         .rect = rect});
}

void Layout::fill_bar(const Button& button, Widget widget) {
  place(bar_button(button, 0), button.action);
  const int left = widgets_.back().rect.right();
  widget.rect = {left, 0, bar_right_ - left, bar_bottom()};
  place(std::move(widget));
}

int Layout::place_rows(std::span<const Row> rows, int left, int top, int width) {
  for (const Row& row : rows) {
    int shared = width;
    int sharers = 0;
    for (const Cell& cell : row.cells) {
      shared -= cell.widget.rect.width;
      if (cell.widget.rect.width == 0) ++sharers;
    }
    for (int x = left; const Cell& cell : row.cells) {
      Widget widget = cell.widget;
      if (widget.rect.width == 0) {
        widget.rect.width = shared / std::max(sharers--, 1);
        shared -= widget.rect.width;
      }
      widget.rect = {x, top, widget.rect.width, row.height};
      x = widget.rect.right();
      place(std::move(widget), cell.action);
    }
    top += row.height;
  }
  return top;
}

void Layout::stack(const Rows& rows, const Rect& area) {
  int top = area.top;
  for (const Row& row : rows.all()) {
    if (top + row.height > area.bottom()) return;
    top = place_rows({&row, 1}, area.left, top, area.width);
  }
}

void Layout::stack(const Rows& rows, int top, int bottom, int width) {
  stack(rows, {(size().width - width) / 2, top, width, bottom - top});
}

void Layout::stack_on_ground(const Rows& rows, int width) {
  stack(rows, std::min(row_of(sim::field_height + 14), size().height - rows.height()), size().height, width);
}

int Layout::tray_top(const Rows& rows) const {
  return size().height - (rows.all().empty() ? 0 : rows.height() + 2 * tray_margin);
}

void Layout::tray(const Rows& rows, int width, int left) {
  if (rows.all().empty()) return;
  const int top = tray_top(rows);
  const int room = size().width - left;
  place({.role = Role::tray, .rect = {left, top, room, size().height - top}});
  width = std::min(width, room - 2 * tray_margin);
  stack(rows, {left + (room - width) / 2, top + tray_margin, width, rows.height()});
}

int Layout::cost_of_covering(const Rect& rect) const {
  int cost = kept_clear_ && overlap(rect, *kept_clear_) ? 100 : 0;
  for (const Widget& widget : widgets_) {
    if (widget.role == Role::tray || !overlap(rect, widget.rect)) continue;
    cost += widget.shows<Logo>() ? 100 : widget.is_control() ? 20 : 1;
  }
  return cost;
}

void Layout::notice(std::string label) {
  constexpr int widest = 272;
  const int width = std::min(text::text_width(label) + 2 * notice_padding + 8, widest);
  const int height = text::count_lines(label, width - 2 * notice_padding - 2) * text::text_height + 9;
  Rect best{};
  int least_cost = std::numeric_limits<int>::max();
  for (const int left : {(size().width - width) / 2, size().width - width - 2}) {
    for (Rect rect{left, 0, width, height}; rect.bottom() <= size().height; rect.top += 2) {
      const int cost = 2 * cost_of_covering(rect) + (rect.top < bar_height + 2 ? 1 : 0);
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = rect;
    }
  }
  place({.role = Role::notice, .style = Style::bar, .label = std::move(label), .rect = best});
}

}  // namespace wingbeat::ui
