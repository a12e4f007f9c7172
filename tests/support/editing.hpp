#pragma once

#include "present/scene/editor_painter.hpp"
#include "tests/support/player.hpp"

// A finger in the editor. Places are in world pixels.
namespace wingbeat::testing {

/// Where a pixel of the world is in the UI, at the editor's present zoom.
inline Point in_editor(const Player& player, Point in_world) {
  return player.on_screen({in_world.x * fraction_one / player.game.frame().editor->zoom, in_world.y});
}

inline void drag_in_world(Player& player, Point from, Point to) {
  player.swipe(in_editor(player, from), in_editor(player, to));
}

inline void tap_in_world(Player& player, Point at) { drag_in_world(player, at, at); }

/// Drags the strip in the bar to the course's start, or to its end.
inline void scroll_to_start(Player& player, bool start = true) {
  const Rect strip = player.showing<ui::CoursePicture>()->rect;
  player.swipe(strip.centre(), {start ? 0 : strip.right(), strip.centre().y});
}

/// From a new course's pencil to its start at life size.
inline void stop_drawing(Player& player) {
  player.tap("Tools");
  player.tap("Zoom");
  scroll_to_start(player);
}

}  // namespace wingbeat::testing
