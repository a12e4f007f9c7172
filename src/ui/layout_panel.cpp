// Where a panel goes, and what becomes of rows that do not fit.
#include <algorithm>
#include <utility>

#include "ui/layout.hpp"

namespace wingbeat::ui {
namespace {

/// A panel's frame and the paper's margin.
constexpr int padding_beside = 10;
constexpr int padding_above = 6;
constexpr int padding_below = 9;

/// A body's rows, divided into columns.
struct Columns {
  std::vector<std::span<const Row>> columns;
  int height = 0;  ///< That of the tallest column.
};

/// Fills each column up to `height`, or with one row that is taller.
Columns fill_columns(std::span<const Row> rows, int height) {
  Columns result;
  while (!rows.empty()) {
    std::size_t count = 1;
    int filled = rows.front().height;
    while (count < rows.size() && filled + rows[count].height <= height) filled += rows[count++].height;
    result.columns.push_back(rows.first(count));
    result.height = std::max(result.height, filled);
    rows = rows.subspan(count);
  }
  return result;
}

/// The fewest columns that are no higher than `height`, as level as they can be.
Columns level_columns(std::span<const Row> rows, int height) {
  Columns result = fill_columns(rows, height);
  for (;;) {
    Columns lower = fill_columns(rows, result.height - 1);
    if (lower.columns.size() > result.columns.size() || lower.height >= result.height) return result;
    result = std::move(lower);
  }
}

}  // namespace

int right_of_bird(const Viewport& viewport) {
  constexpr int bird_reach = 28;
  return viewport.to_ui({0, 0, bird_column(viewport.scene_size.width) + bird_reach, 0}).right();
}

bool has_room_beside_bird(const Viewport& viewport) {
  return right_of_bird(viewport) + column_width + 2 * padding_beside <= viewport.ui_size.width;
}

void Layout::show(const Panel& panel, const std::optional<Rect>& keep_clear) {
  for (const Detail detail :
       {Detail::full, Detail::medium, Detail::low, Detail::minimal, Detail::buttons_only}) {
    if (try_panel(panel, detail, keep_clear)) return;
  }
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

bool Layout::try_panel(const Panel& panel, Detail detail, const std::optional<Rect>& keep_clear) {
  Rows head = panel.head_.at(detail);
  const Rows body = panel.body_.at(detail);
  Rows foot = panel.foot_.at(detail);
  const Rect room = room_for_panel(keep_clear);
  const int half = (room.width - 2 * padding_beside) / 2;
  const bool narrows =
      size_class() <= SizeClass::low && half >= panel.least_column_width && half < column_width;
  const int column = narrows ? panel.least_column_width : column_width;
  const int around_body = padding_above + head.height() + foot.height() + padding_below;
  const auto [columns, body_height] = level_columns(body.all(), room.height - around_body);
  const int needed = std::max(1, static_cast<int>(columns.size()));
  const int shown = std::clamp((room.width - 2 * padding_beside) / column, 1, keep_clear ? 1 : needed);
  const bool fits = shown == needed && around_body + body_height <= room.height;
  if (!fits && detail != Detail::buttons_only) return false;

  const int pages = (needed + shown - 1) / shown;
  const int page = page_ % pages;
  if (pages > 1) {
    more_.label = more_.label + " " + std::to_string(page + 1) + "/" + std::to_string(pages);
    (foot.all().empty() ? head : foot).button(more_, 88);
  }
  for (const Rows* rows : {&body, &std::as_const(foot)}) {
    for (const Row& row : rows->all()) {
      if (!row.cells.empty() && row.cells[0].widget.is_main_button()) main_action_ = row.cells[0].action;
    }
  }

  const int width = shown * column;
  const Rect rect = position_panel({width + 2 * padding_beside, around_body + body_height}, room, keep_clear);
  place({.role = Role::panel, .rect = rect});
  const int left = rect.left + padding_beside;
  const int body_top = place_rows(head.all(), left, rect.top + padding_above, width);
  for (int index = 0; index < shown && page * shown + index < std::ssize(columns); ++index)
    place_rows(columns[page * shown + index], left + index * column, body_top, column);
  place_rows(foot.all(), left + (width - column) / 2, body_top + body_height, column);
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
    const int lift = std::max(0, clear.bottom() + air - rect.top);
    framing.lift = (lift * viewport_.scene_size.height + size().height - 1) / size().height;
    // The scene may be panned sideways.
    clear = {0, clear.top - lift, size().width, clear.height};
  }
  kept_clear_ = clear;
  return rect;
}

}  // namespace wingbeat::ui
