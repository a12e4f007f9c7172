#pragma once

#include "editor/parts.hpp"
#include "present/scene/editor_painter.hpp"
#include "tests/support/player.hpp"

// Ways into the editor, and a finger in it. Places are in world pixels.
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

inline constexpr ui::Display upright{{780, 1440}, 200, true};
inline constexpr ui::Display sideways{{1334, 662}, 200, true};

inline std::vector<profile::SavedCourse> stored(const Player& player) {
  profile::Profile next_visit(99);
  next_visit.sync(*player.storage, {});
  return next_visit.courses();
}

inline sim::Course newest(const Player& player) { return stored(player).at(0).course; }

inline void open_new_course(Player& player, ui::Display display = upright) {
  player.game.resize(display);
  player.pick_card("Make a course");
  player.look();
}

inline void open_editor(Player& player, ui::Display display = upright) {
  open_new_course(player, display);
  stop_drawing(player);
}

/// Opens the editor on a course that is one of "My courses", whether or not it can be flown.
inline void open_editor_on(Player& player, const sim::Course& course) {
  profile::Profile other_device(7);
  other_device.library().keep(course, {});
  player.game.load_records(other_device.records_file());
  player.wait(6000);
  open_new_course(player);
  player.tap(player.showing<ui::CoursePicture>()->label);
  player.tap("Change a copy");
  player.look();
}

inline sim::Course row_of_gates(int count, int spacing, int gap = 150) {
  editor::Things things;
  for (int index = 0; index < count; ++index)
    things.push_back({.x = 180 + index * spacing, .gap_top = 120 + index, .gap_bottom = 120 + index + gap});
  return sim::make_course(0, things);
}

inline const sim::Course& on_show(const Player& player) { return player.art<ui::CoursePicture>().course; }
inline Rect in_view(const Player& player) { return player.art<ui::CoursePicture>().in_view; }

inline void wait_until_still(Player& player) {
  for (int left = 4000; left > 0 && player.game.animating(); --left) player.wait(5);
}

}  // namespace wingbeat::testing
