#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/c_string.hpp"
#include "ui/widget.hpp"

namespace wingbeat::ui {

inline constexpr int line_height = 18;
inline constexpr int tag_height = 22;
inline constexpr int player_card_height = 64;
/// The width of a column on a panel.
inline constexpr int column_width = 252;

/// Widgets side by side. Until the row is placed, only their widths mean anything, and 0 is an equal share
/// of what the others leave.
struct Row {
  int height;
  std::vector<Widget> cells;
};

/// Collects rows from the top down, without knowing where they will go.
class Rows {
 public:
  explicit Rows(int control_side) : control_side_(control_side) {}

  /// Starts a row; the widgets that follow fill it from the left.
  void row(int height) { rows_.push_back({height, {}}); }
  /// Starts a row that is high enough for a finger or a mouse.
  void control_row(int least_height = 36);
  Widget& add(Role role, CString label, CString value = {}, int width = 0);
  Widget& add_control(Role role, const Command& command, CString label,
                      assets::Icon icon = assets::Icon::none, int width = 0);
  /// Adds a button that shows only its icon, as narrow as a control may be.
  Widget& add_icon_button(const Command& command, CString label, assets::Icon icon);

  // Each of these is a whole row.
  void heading(CString label);
  /// Adds a menu's first row: its Back button and its title, which is `large` if that fits.
  void menu_title(CString title, CString back, bool large);
  /// Adds one line of text: a caption, a field or a tag.
  Widget& line(Role role, CString label, CString value = {});
  void paragraph(CString label);
  /// Starts a row with the main button. More may follow in that row.
  void main_button(const Command& command, CString label, assets::Icon icon);

  std::span<const Row> all() const { return rows_; }
  int height() const;

 private:
  int control_side_;
  std::vector<Row> rows_;
};

}  // namespace wingbeat::ui
