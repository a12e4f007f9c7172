#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/panel.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::ui {

/// The first column of the UI that the bird and the mark of its crash never reach.
int right_of_bird(const Viewport& viewport);
/// Whether a panel finds room to the right of the bird. If not, it goes below, and the scene is lifted.
bool has_room_beside_bird(const Viewport& viewport);

/// How high the UI is. Outside a panel, this is all that a screen should need to know of its size.
enum class SizeClass : std::uint8_t {
  strip,   ///< A banner in a page, or a phone held sideways.
  low,     ///< A small box.
  medium,  ///< Less than the whole field.
  full,
};

/// A framing and a camera's column, to which the scene moves as a panel comes in.
struct CloseUp {
  Framing framing;
  int camera = 0;
};

/// Places one screen's widgets in the room that there is, and keeps the actions of its controls.
class Layout {
 public:
  /// Where a panel needs pages, `page` is shown, and the button `more` must turn it.
  explicit Layout(const Viewport& viewport = {}, int page = 0, Button more = {});

  const Viewport& viewport() const { return viewport_; }
  Size size() const { return viewport_.ui_size; }
  SizeClass size_class() const;
  /// Empty rows and an empty panel, whose controls will be large enough for this display.
  Rows rows() const { return Rows(viewport_.control_side); }
  Panel panel() const { return Panel(viewport_.control_side); }
  /// The first row of the UI below the bar's buttons.
  int bar_bottom() const;
  /// The row of the UI that shows a height of the world.
  int row_of(int world_y) const { return viewport_.to_ui({0, bar_height + world_y, 0, 0}).top; }

  /// The bar has buttons from the right, then the score in the middle, then one thing on the left. Call them
  /// in that order. A label that finds no room is left out.
  void bar_buttons(std::initializer_list<Button> buttons);
  void bar_score(std::string label, int score);
  void bar_label(std::string label, std::string value = {});
  /// Puts a button at the bar's left end, and fills the rest with `widget`.
  void fill_bar(const Button& button, Widget widget);

  /// Places rows from the top of `area` down, leaving out the rows that would pass its bottom.
  void stack(const Rows& rows, const Rect& area);
  /// The same, in the middle of the UI.
  void stack(const Rows& rows, int top, int bottom, int width = 280);
  /// Places rows on the ground, where they hide nothing that can kill.
  void stack_on_ground(const Rows& rows, int width = 280);
  /// Places rows on a dark strip at the very bottom, out of the way of a thumb that only wants to flap. The
  /// strip starts at column `left`.
  void tray(const Rows& rows, int width, int left = 0);
  /// The first row of the UI that a tray of these rows would cover.
  int tray_top(const Rows& rows) const;

  /// Places a panel in the middle, or, given a part of the scene to `keep_clear`, beside or below that. What
  /// is too high flows into columns; failing that the panel says less; and at last it gets pages.
  void show(const Panel& panel, const std::optional<Rect>& keep_clear = std::nullopt);
  /// Adds a widget that has its place already.
  void place(Widget widget, const Action& action = {});
  /// Adds a notice wherever it covers least. Call it last.
  void notice(std::string label);
  /// Says whether the main button is waiting, and whether the other controls are.
  void mark_waiting(bool main_button, bool others);

  /// All that has been placed, in reading order.
  std::span<const Widget> widgets() const { return widgets_; }
  const Action& action_of(ControlId control) const { return actions_.at(control); }
  /// That of the main button, on whichever page it is. It is empty if there is none.
  const Action& main_action() const { return main_action_; }
  /// The part of the UI that a panel has left clear, if it was to.
  std::optional<Rect> kept_clear() const { return kept_clear_; }
  /// The part of the UI below the bar that such a panel has left to the scene.
  Rect open_scene() const { return open_scene_; }

  /// How the scene lies under the widgets. A panel may lift it.
  Framing framing;
  std::optional<CloseUp> close_up;

 private:
  Widget bar_button(const Button& button, int left) const;
  /// Places rows one below the other, and returns the first row of the UI below them.
  int place_rows(std::span<const Row> rows, int left, int top, int width);
  Rect room_for_panel(const std::optional<Rect>& keep_clear) const;
  /// Places the panel if it fits at this level, or if there is no lower one.
  bool try_panel(const Panel& panel, Detail detail, const std::optional<Rect>& keep_clear);
  Rect position_panel(Size panel, const Rect& room, const std::optional<Rect>& keep_clear);
  /// How bad it would be to put a notice there.
  int cost_of_covering(const Rect& rect) const;

  Viewport viewport_;
  int page_;
  Button more_;
  int bar_right_;
  std::vector<Widget> widgets_;
  std::map<ControlId, Action> actions_;
  Action main_action_;
  std::optional<Rect> kept_clear_;
  Rect open_scene_{};
};

}  // namespace wingbeat::ui
