#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ui/action.hpp"
#include "ui/widget.hpp"

namespace wingbeat::ui {

inline constexpr int line_height = 18;
inline constexpr int tag_height = 22;
inline constexpr int icon_button_width = 44;
/// The width of a column on a panel.
inline constexpr int column_width = 252;

/// How much a panel says. The layout takes the most that fits.
enum class Detail : std::uint8_t { buttons_only, minimal, low, medium, full };

/// The levels of detail at which something is shown.
struct Details {
  Detail least = Detail::buttons_only;
  Detail most = Detail::full;

  bool contains(Detail detail) const { return detail >= least && detail <= most; }
};

constexpr Details from(Detail least) { return {.least = least}; }
constexpr Details up_to(Detail most) { return {.most = most}; }

/// A row's height at each level of detail, from `buttons_only` up.
using Heights = std::array<int, 5>;

struct Cell {
  Widget widget;  ///< Until it is placed, its `rect` has only a width, and 0 shares what the others leave.
  Action action;
  Details shown;
};

struct Row {
  int height;
  std::vector<Cell> cells;
  Heights heights{};
  Details shown;
};

/// Collects rows from the top down, without knowing where they will go.
class Rows {
 public:
  explicit Rows(int control_side, bool on_panel = false) : control_side_(control_side), on_panel_(on_panel) {}

  // Each of these starts a row.
  Rows& row(Heights heights);
  Rows& row(int height) { return row({height, height, height, height, height}); }
  /// A row that is high enough for a finger or a mouse.
  Rows& control_row(Heights least_heights);
  Rows& control_row(int least = 36) { return control_row({least, least, least, least, least}); }

  // Each of these adds to the row, from the left.
  Widget& add(Widget widget, Action action = {}, int width = 0);
  void button(const Button& button, int width = 0);
  /// A button that shows only its icon, as narrow as a control may be.
  void icon_button(const Button& button);
  /// A choice that shows only its value and its arrows.
  void stepper(std::string label, std::string value, Action step, int width = 0);
  void big_number(std::string label, int number);
  void spacer(int width = 0) { add({}, {}, width); }

  // Each of these starts a row and adds to it.
  void main_button(const Button& button);
  void buttons(std::initializer_list<Button> buttons);
  void heading(std::string label);
  Widget& caption(std::string label, std::string value = {});
  void paragraph(std::string label);
  void tag(std::string label, std::string value = {});
  void banner(std::string label);
  /// A label and its value: a field on a panel, and a tag on the scene.
  void fact(std::string label, std::string value);

  /// What is added from now on is shown only at these levels.
  Rows& show_at(Details details);
  /// The rows as they are at one level. A cell whose row is left out joins the row before.
  Rows at(Detail detail) const;

  std::span<const Row> all() const { return rows_; }
  int height() const;
  int control_side() const { return control_side_; }

 private:
  int control_side_;
  bool on_panel_;
  Details shown_;
  std::vector<Row> rows_;
};

/// The widget that shows a button.
Widget widget_of(const Button& button, Style style = Style::plain);

}  // namespace wingbeat::ui
