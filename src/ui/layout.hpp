#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/c_string.hpp"
#include "ui/panel.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::ui {

/// The first column of the picture that the bird and the mark of its crash never reach.
int right_of_bird(const Viewport& viewport);
/// Whether a panel finds room to the right of the bird. If not, it goes below, and the scene is lifted.
bool has_room_beside_bird(const Viewport& viewport);

/// Places one screen's widgets in the room that there is.
class Layout {
 public:
  /// Begins anew. Where a panel needs pages, `page` is shown and `more` labels the button that turns it.
  void start(const Viewport& viewport, int page = 0, std::string_view more = {});

  const Viewport& viewport() const { return viewport_; }
  Size size() const { return viewport_.ui_size; }
  /// Empty rows, whose controls will be large enough for this display.
  Rows rows() const { return Rows(viewport_.control_side); }
  /// The first row of the picture below the bar's buttons.
  int bar_bottom() const;

  /// The bar has buttons from the right, the score in the middle and one label on the left, in that order.
  /// What finds no room is left out.
  Widget& bar_button(const Command& command, CString label, assets::Icon icon);
  void bar_score(CString label, int score);
  void bar_label(CString label, CString value = {});

  /// Places rows from the top of `area` down, leaving out the rows that would pass its bottom.
  void stack(const Rows& rows, const Rect& area);
  /// The same, in the middle of the picture.
  void stack(const Rows& rows, int top, int bottom, int width = 280);
  /// Places rows on a dark strip at the very bottom, out of the way of a thumb that only wants to flap. The
  /// strip starts at column `left`.
  void tray(const Rows& rows, int width, int left = 0);
  /// The first row of the picture that a tray of these rows would cover.
  int tray_top(const Rows& rows) const;

  /// Calls `fill(Panel&)` with less and less detail until the contents fit. The panel goes in the middle, or,
  /// given a part of the scene to `keep_clear`, beside or below that.
  void panel(const std::optional<Rect>& keep_clear, auto fill) {
    Panel contents = empty_panel(Detail::full);
    do fill(contents);
    while (!place_or_reduce(contents, keep_clear));
  }

  /// Adds a widget that has its place already.
  Widget& place(Role role, const Rect& rect, CString label = {}, CString value = {});
  /// Adds a notice wherever it covers least. Call it last.
  void notice(CString label);

  /// All that has been placed, in reading order.
  std::span<const Widget> widgets() const { return widgets_; }
  /// How far the scene must move up to clear the panel, in its own pixels.
  int lift() const { return lift_; }
  /// The part of the picture that a panel has left clear, if it was to.
  std::optional<Rect> kept_clear() const { return kept_clear_; }

  /// The part of the picture below the bar that such a panel has left to the scene.
  Rect open_scene() const { return open_scene_; }

 private:
  int bar_button_width() const;
  void place_row(const Row& row, Rect rect, bool on_panel = false);
  /// Places rows on a panel, and returns the first row of the picture below them.
  int place_on_panel(std::span<const Row> rows, int left, int top, int width);
  Rect room_for_panel(const std::optional<Rect>& keep_clear) const;
  Panel empty_panel(Detail detail) const;
  /// Places the panel if it fits. Otherwise empties it, to be filled again with less detail.
  bool place_or_reduce(Panel& contents, const std::optional<Rect>& keep_clear);
  bool place_panel(Panel& contents, const std::optional<Rect>& keep_clear);
  Rect position_panel(Size panel, const Rect& room, const std::optional<Rect>& keep_clear);
  /// How bad it would be to put a notice there.
  int cost_of_covering(const Rect& rect) const;

  Viewport viewport_;
  std::vector<Widget> widgets_;
  std::string_view more_;
  int page_ = 0;
  int bar_right_ = 0;
  int lift_ = 0;
  std::optional<Rect> kept_clear_;
  Rect open_scene_{};
};

}  // namespace wingbeat::ui
