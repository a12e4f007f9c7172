#include "ui/layout.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/insert_at.hpp"
#include "base/strings.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::ui {
namespace {

/// A panel's frame and the paper's margin.
constexpr int padding_beside = 10;
constexpr int padding_above = 6;
constexpr int padding_below = 9;
constexpr int panel_width = column_width + 2 * padding_beside;

constexpr int tray_margin = 3;

/// From the bird's centre to the edge of what a panel leaves clear, in pixels of the scene.
constexpr int bird_reach = 28;

int right_of(const Rect& rect) { return rect.left + rect.width; }
int bottom_of(const Rect& rect) { return rect.top + rect.height; }

/// A button too narrow for its icon and its words shows one of them.
void fit_label(Widget& widget) {
  if (widget.role != Role::button && widget.role != Role::main_button) return;
  const int spare = widget.painted().width - 4 - text::text_width(widget.label);
  if (spare < 0)
    widget.icon_only = true;
  else if (!widget.icon_only && spare < assets::icon_glyph(widget.icon).width + 6)
    widget.icon = assets::Icon::none;
}

}  // namespace

int right_of_bird(const Viewport& viewport) {
  return right_of(viewport.to_ui({0, 0, bird_column(viewport.scene_size.width) + bird_reach, 0}));
}

bool has_room_beside_bird(const Viewport& viewport) {
  return right_of_bird(viewport) + panel_width <= viewport.ui_size.width;
}

void Layout::start(const Viewport& viewport, int page, std::string_view more) {
  viewport_ = viewport;
  page_ = page;
  more_ = more;
  widgets_.clear();
  bar_right_ = size().width;
  lift_ = 0;
  kept_clear_.reset();
  open_scene_ = {};
}

int Layout::bar_bottom() const { return std::max(bar_height, viewport_.control_side); }

/// With a pixel to spare, since the picture's last column may overhang the window.
int Layout::bar_button_width() const { return std::max(36, viewport_.control_side + 1); }

Widget& Layout::bar_button(const Command& command, CString label, assets::Icon icon) {
  bar_right_ -= bar_button_width();
  // Each lies to the left of the last, so it is read before it.
  const auto first = std::ranges::find(widgets_, Role::bar_button, &Widget::role);
  Widget& button = insert_at(widgets_, first - widgets_.begin(), {});
  button.role = Role::bar_button;
  button.label = label.c_str();
  button.command = command;
  button.icon = icon;
  button.icon_only = true;
  button.rect = {bar_right_, 0, bar_button_width(), bar_bottom()};
  return button;
}

Widget& Layout::place(Role role, const Rect& rect, CString label, CString value) {
  widgets_.push_back({.role = role, .label = label.c_str(), .value = value.c_str(), .rect = rect});
  return widgets_.back();
}

void Layout::bar_score(CString label, int score) {
  constexpr int width = 72;
  bar_right_ = std::min(bar_right_ - width, (size().width - width) / 2);
  place(Role::score, {bar_right_, 0, width, bar_height}, label, std::to_string(score));
}

void Layout::bar_label(CString label, CString value) {
  const Rect rect{4, 5, text::text_width(label) + text::text_width(value) + 16, 20};
  if (right_of(rect) > bar_right_) return;
  place(Role::best, rect, label, value);
}

void Layout::place_row(const Row& row, Rect rect, bool on_panel) {
  int shared = rect.width;
  int sharers = 0;
  for (const Widget& cell : row.cells) {
    shared -= cell.rect.width;
    if (cell.rect.width == 0) ++sharers;
  }
  for (const Widget& cell : row.cells) {
    Widget widget = cell;
    rect.width = cell.rect.width;
    if (rect.width == 0) {
      rect.width = shared / std::max(sharers--, 1);
      shared -= rect.width;
    }
    widget.rect = rect;
    widget.on_panel = on_panel;
    fit_label(widget);
    widgets_.push_back(std::move(widget));
    rect.left += rect.width;
  }
}

void Layout::stack(const Rows& rows, const Rect& area) {
  int top = area.top;
  for (const Row& row : rows.all()) {
    if (top + row.height > bottom_of(area)) return;
    place_row(row, {area.left, top, area.width, row.height});
    top += row.height;
  }
}

void Layout::stack(const Rows& rows, int top, int bottom, int width) {
  stack(rows, {(size().width - width) / 2, top, width, bottom - top});
}

int Layout::tray_top(const Rows& rows) const { return size().height - rows.height() - 2 * tray_margin; }

void Layout::tray(const Rows& rows, int width, int left) {
  const int top = tray_top(rows);
  const int room = size().width - left;
  place(Role::tray, {left, top, room, size().height - top});
  width = std::min(width, room - 2 * tray_margin);
  stack(rows, {left + (room - width) / 2, top + tray_margin, width, rows.height()});
}

int Layout::place_on_panel(std::span<const Row> rows, int left, int top, int width) {
  for (const Row& row : rows) {
    place_row(row, {left, top, width, row.height}, true);
    top += row.height;
  }
  return top;
}

Rect Layout::room_for_panel(const std::optional<Rect>& keep_clear) const {
  const auto [width, height] = size();
  if (!keep_clear) return {0, 0, width, height};
  if (has_room_beside_bird(viewport_)) {
    const int left = right_of_bird(viewport_);
    return {left, bar_bottom(), width - left, height - bar_bottom()};
  }
  // Enough of the scene stays in view to see what happened.
  const int top = bar_bottom() + std::max(viewport_.to_ui(*keep_clear).height, height / 4 - 20);
  return {0, top, width, height - top};
}

Panel Layout::empty_panel(Detail detail) const { return {detail, rows(), rows(), rows()}; }

bool Layout::place_or_reduce(Panel& contents, const std::optional<Rect>& keep_clear) {
  if (place_panel(contents, keep_clear) || contents.detail == Detail::buttons_only) return true;
  contents = empty_panel(static_cast<Detail>(static_cast<int>(contents.detail) - 1));
  return false;
}

bool Layout::place_panel(Panel& contents, const std::optional<Rect>& keep_clear) {
  const Rect room = room_for_panel(keep_clear);
  const int column = contents.column_width;
  const int around_body = padding_above + contents.head.height() + contents.foot.height() + padding_below;
  const Columns body = level_columns(contents.body.all(), room.height - around_body);
  const int needed = std::max(1, static_cast<int>(body.columns.size()));
  const int shown = std::clamp((room.width - 2 * padding_beside) / column, 1, keep_clear ? 1 : needed);
  const bool fits = shown == needed && around_body + body.height <= room.height;
  if (!fits && contents.detail != Detail::buttons_only) return false;

  const int pages = (needed + shown - 1) / shown;
  const int page = page_ % pages;
  if (pages > 1) {
    const std::string label =
        std::string(more_) + " " + std::to_string(page + 1) + "/" + std::to_string(pages);
    Rows& row = contents.foot.all().empty() ? contents.head : contents.foot;
    row.add_control(Role::button, {Action::turn_page}, label, assets::Icon::right, 88);
  }
  const int width = shown * column;
  const Rect rect = position_panel({width + 2 * padding_beside, around_body + body.height}, room, keep_clear);
  place(Role::panel, rect);
  const int left = rect.left + padding_beside;
  const int body_top = place_on_panel(contents.head.all(), left, rect.top + padding_above, width);
  for (int index = 0; index < shown && page * shown + index < std::ssize(body.columns); ++index)
    place_on_panel(body.columns[page * shown + index], left + index * column, body_top, column);
  place_on_panel(contents.foot.all(), left + (width - column) / 2, body_top + body.height, column);
  return true;
}

Rect Layout::position_panel(Size panel, const Rect& room, const std::optional<Rect>& keep_clear) {
  const int spare = room.height - panel.height;
  Rect rect{(size().width - panel.width) / 2, room.top + spare * 2 / 5, panel.width, panel.height};
  if (!keep_clear) return rect;

  Rect clear = viewport_.to_ui(*keep_clear);
  if (has_room_beside_bird(viewport_)) {
    // Well to the right, it also leaves in view what was hit.
    rect.left = room.left + (room.width - panel.width) * 3 / 4;
    open_scene_ = {0, bar_bottom(), rect.left, size().height - bar_bottom()};
    clear = {clear.left, 0, clear.width, size().height};
  } else {
    rect.top = size().height - panel.height - std::clamp(spare, 0, 6);
    open_scene_ = {0, bar_bottom(), size().width, rect.top - bar_bottom()};
    const int air = std::clamp((rect.top - bar_bottom() - clear.height) / 2, 0, 40);
    const int lift = std::max(0, bottom_of(clear) + air - rect.top);
    lift_ = (lift * viewport_.scene_size.height + size().height - 1) / size().height;
    // The scene may be panned sideways.
    clear = {0, clear.top - lift, size().width, clear.height};
  }
  kept_clear_ = clear;
  return rect;
}

int Layout::cost_of_covering(const Rect& rect) const {
  int cost = kept_clear_ && overlap(rect, *kept_clear_) ? 100 : 0;
  for (const Widget& widget : widgets_) {
    if (widget.role == Role::tray || !overlap(rect, widget.rect)) continue;
    cost += widget.role == Role::logo ? 100 : widget.is_control() ? 20 : 1;
  }
  return cost;
}

void Layout::notice(CString label) {
  const int width = std::min(text::text_width(label) + 2 * notice_padding + 8, panel_width);
  const int height = text::count_lines(label, width - 2 * notice_padding - 2) * text::text_height + 9;
  Rect best{};
  int least_cost = std::numeric_limits<int>::max();
  for (const int left : {(size().width - width) / 2, size().width - width - 2}) {
    for (Rect rect{left, 0, width, height}; bottom_of(rect) <= size().height; rect.top += 2) {
      const int cost = 2 * cost_of_covering(rect) + (rect.top < bar_height + 2 ? 1 : 0);
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = rect;
    }
  }
  place(Role::notice, best, label);
}

}  // namespace wingbeat::ui
