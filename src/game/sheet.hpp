#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "game/model.hpp"
#include "ui/widget.hpp"

namespace wingbeat::game {

/// The height of a line of text, and of a row of controls with the gap below it.
inline constexpr int line_height = 18;
inline constexpr int row_height = 36;

/// Lays widgets out from the top down, in a column in the middle of the picture.
class Sheet {
 public:
  Sheet(const Model& shown, std::vector<Widget>& widgets);

  /// Starts a column of this width at this height.
  void column(int top, int width);
  /// Starts a new row below the last; the widgets that follow fill it from the left.
  void row(int height);
  /// Takes `width` of the row, or the rest of it for 0.
  Widget& add(Role role, const char* label, int width = 0);
  Widget& add_number(Role role, const char* label, std::int64_t number, int width = 0);
  Widget& add_control(Role role, Action action, const char* label, assets::Icon icon, int width = 0);
  /// A control that shows a setting and steps through it.
  Widget& add_setting(Setting setting, const char* label, int width = 0);
  void add_button_row(Role role, Action action, const char* label, assets::Icon icon);

  /// Dims the scene and starts a column on a panel. `close_panel` fits it to its rows and centres it.
  void open_panel();
  void close_panel();

  /// Starts a column at the very bottom, out of the way of a thumb that only wants to flap.
  void open_tray(int height, int width);

  /// The bar's items: one on the left, the score in the middle, and buttons from the right.
  Widget& add_to_bar(const char* label);
  void add_score_to_bar();
  Widget& add_button_to_bar(Action action, const char* label, assets::Icon icon);

  /// How the value of a setting reads.
  std::string value_text(Setting setting, int value) const;

  const Model& model;
  const Texts& texts;

 private:
  Widget& place(Role role, const char* label, Rect rect);

  std::vector<Widget>& widgets_;
  Rect row_{};
  int x_ = 0;
  int bar_buttons_ = 0;
  std::size_t panel_ = 0;
};

/// The widgets of the model's screen, in reading order.
void lay_out(const Model& model, std::vector<Widget>& widgets);
void lay_out_settings(Sheet& sheet);
void lay_out_records(Sheet& sheet);

}  // namespace wingbeat::game
