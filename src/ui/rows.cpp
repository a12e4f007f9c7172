#include "ui/rows.hpp"

#include <algorithm>

#include "text/glyphs.hpp"

namespace wingbeat::ui {

void Rows::control_row(int least_height) { row(std::max(least_height, control_side_)); }

Widget& Rows::add(Role role, CString label, CString value, int width) {
  std::vector<Widget>& cells = rows_.back().cells;
  cells.push_back({.role = role, .label = label.c_str(), .value = value.c_str(), .rect = {0, 0, width, 0}});
  return cells.back();
}

Widget& Rows::add_control(Role role, const Command& command, CString label, assets::Icon icon, int width) {
  Widget& widget = add(role, label, {}, width == 0 ? 0 : std::max(width, control_side_));
  widget.command = command;
  widget.icon = icon;
  return widget;
}

Widget& Rows::add_icon_button(const Command& command, CString label, assets::Icon icon) {
  Widget& widget = add_control(Role::button, command, label, icon, 44);
  widget.icon_only = true;
  return widget;
}

void Rows::heading(CString label) {
  // Large letters are twice as wide.
  if (2 * text::text_width(label) > column_width) {
    line(Role::caption, label);
    return;
  }
  row(38);
  add(Role::heading, label);
}

void Rows::menu_title(CString title, CString back, bool large) {
  control_row(38);
  const int button = add_icon_button({Action::back}, back, assets::Icon::left).rect.width;
  const int width = 2 * text::text_width(title);
  const bool fits_large = large && width <= column_width - button;
  add(fits_large ? Role::heading : Role::caption, title);
  // It keeps the title in the middle.
  if (large && width <= column_width - 2 * button) add(Role::spacer, {}, {}, button);
}

Widget& Rows::line(Role role, CString label, CString value) {
  row(role == Role::tag ? tag_height : line_height);
  return add(role, label, value);
}

void Rows::paragraph(CString label) {
  row(text::count_lines(label, column_width - 2) * text::text_height + 4);
  add(Role::paragraph, label);
}

void Rows::main_button(const Command& command, CString label, assets::Icon icon) {
  control_row(42);
  add_control(Role::main_button, command, label, icon);
}

int Rows::height() const {
  int sum = 0;
  for (const Row& row : rows_) sum += row.height;
  return sum;
}

}  // namespace wingbeat::ui
