#include "ui/rows.hpp"

#include <algorithm>
#include <utility>

#include "text/glyphs.hpp"

namespace wingbeat::ui {

Widget widget_of(const Button& button, Style style) {
  return {Role::button, style, button.label, button.value, {}, button.icon};
}

Rows& Rows::row(Heights heights) {
  rows_.push_back({.height = heights.back(), .heights = heights, .shown = shown_});
  return *this;
}

Rows& Rows::control_row(Heights least_heights) {
  for (int& height : least_heights) height = std::max(height, control_side_);
  return row(least_heights);
}

Widget& Rows::add(Widget widget, Action action, int width) {
  widget.rect.width = action && width > 0 ? std::max(width, control_side_) : width;
  widget.on_panel = on_panel_;
  return rows_.back().cells.emplace_back(Cell{std::move(widget), std::move(action), shown_}).widget;
}

void Rows::button(const Button& button, int width) {
  if (button.action) add(widget_of(button), button.action, width);
}

void Rows::icon_button(const Button& button) {
  if (button.action) add(widget_of(button), button.action, icon_button_width).hides_label = true;
}

void Rows::stepper(std::string label, std::string value, Action step, int width) {
  add({.role = Role::choice, .label = std::move(label), .value = std::move(value), .hides_label = true},
      std::move(step), width);
}

void Rows::big_number(std::string label, int number) {
  add({Role::number, Style::sunken, std::move(label), std::to_string(number)});
}

void Rows::main_button(const Button& button) {
  control_row(42).add(widget_of(button, Style::main), button.action);
}

void Rows::buttons(std::initializer_list<Button> buttons) {
  if (std::ranges::none_of(buttons, [](const Button& each) { return bool(each.action); })) return;
  control_row();
  for (const Button& each : buttons) button(each);
}

void Rows::heading(std::string label) {
  // Large letters are twice as wide.
  if (2 * text::text_width(label) > column_width)
    caption(std::move(label));
  else
    row(38).add({.role = Role::heading, .label = std::move(label)});
}

Widget& Rows::caption(std::string label, std::string value) {
  return row(line_height).add({.label = std::move(label), .value = std::move(value)});
}

void Rows::paragraph(std::string label) {
  row(text::count_lines(label, column_width - 2) * text::text_height + 4);
  add({.role = Role::paragraph, .label = std::move(label)});
}

void Rows::tag(std::string label, std::string value) {
  row(tag_height).add({Role::text, Style::tag, std::move(label), std::move(value)});
}

void Rows::banner(std::string label) {
  row(line_height + 6).add({Role::text, Style::banner, std::move(label)});
}

void Rows::fact(std::string label, std::string value) {
  if (on_panel_)
    row(line_height).add({Role::field, Style::plain, std::move(label), std::move(value)});
  else
    tag(std::move(label), std::move(value));
}

Rows& Rows::show_at(Details details) {
  shown_ = details;
  return *this;
}

Rows Rows::at(Detail detail) const {
  Rows kept(control_side_, on_panel_);
  for (const Row& each : rows_) {
    if (each.shown.contains(detail)) kept.row(each.heights[static_cast<std::size_t>(detail)]);
    for (const Cell& cell : each.cells) {
      if (cell.shown.contains(detail)) kept.rows_.back().cells.push_back(cell);
    }
  }
  return kept;
}

int Rows::height() const {
  int sum = 0;
  for (const Row& each : rows_) sum += each.height;
  return sum;
}

}  // namespace wingbeat::ui
