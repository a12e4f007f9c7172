// Strokes, pinches and drags in the editor.
#include <gtest/gtest.h>

#include "assets/shapes.hpp"
#include "base/random.hpp"
#include "editor/draft.hpp"
#include "editor/stroke.hpp"
#include "pilot/course_proof.hpp"
#include "tests/support/editing.hpp"

namespace wingbeat::game {
namespace {

using namespace testing;
using ui::Key;

void finger_down(Player& player, ui::PointerId finger, Point at) {
  player.game.press({.time = player.now, .device = ui::Device::touch, .at = at, .pointer = finger});
}

TEST(EditorGestures, OneStrokeHeldAtTheEdgeMakesThirtyObstaclesInOneUndoStep) {
  for (const ui::Display display : {upright, sideways}) {
    Player player;
    open_new_course(player, display);
    const int edge = player.game.viewport().ui_size.width - 10;
    player.touch({20, player.on_screen({0, 200}).y});
    for (int frame = 0; frame < 600; ++frame) {
      player.game.drag(
          {std::min(20 + 4 * frame, edge), player.on_screen({0, 200 + assets::wave(frame) / 3}).y});
      player.frame(16 * ui::millisecond);
    }
    player.game.release();
    wait_until_still(player);
    const sim::Course drawn = newest(player);
    EXPECT_GE(drawn.made->obstacles().size(), 30);
    EXPECT_TRUE(pilot::is_passable(drawn));
    const auto [high, low] = std::ranges::minmax(drawn.made->obstacles(), {}, &sim::Obstacle::gap_top);
    EXPECT_NEAR(low.gap_top - high.gap_top, 170, 20);

    player.tap("Build");
    wait_until_still(player);
    EXPECT_GT(newest(player).made->obstacles().size(), drawn.made->obstacles().size() * 3 / 2);
    player.tap("Undo");
    EXPECT_EQ(on_show(player), drawn);
    player.tap("Undo");
    EXPECT_EQ(on_show(player), editor::starter_course());
  }
}

TEST(EditorGestures, AnyScribbleGivesAPassableCourse) {
  for (int seed = 0; seed < 15; ++seed) {
    Random random(seed);
    Player player;
    open_new_course(player);
    player.tap("More");
    for (int step = 0; step < seed % sim::mode_count; ++step) player.tap("Mode");
    player.tap("Back");
    if (seed % 2 == 0) {
      player.tap("Tools");
      player.tap("Zone");
      for (int step = 0; step < seed / 2; ++step) player.tap("Zone");
      if (player.control("Fix it")) player.tap("Fix it");
      wait_until_still(player);
      player.tap("Done");
      player.tap("Draw");
    }
    for (int step = 0; step < seed % editor::tightness_count; ++step) player.tap("Build");
    player.look();
    for (int stroke = 0; stroke < 2; ++stroke) {
      player.touch({random.between(0, 290), random.between(40, 400)});
      for (int turn = 0; turn < 6; ++turn) player.game.drag({random.between(0, 290), random.between(0, 500)});
      player.game.release();
    }
    player.tap("Try");
    EXPECT_TRUE(pilot::is_passable(player.game.course())) << seed;
    EXPECT_EQ(player.game.course(), newest(player)) << seed;
  }
}

TEST(EditorGestures, APinchOrTheWheelZoomsAboutItsPlaceAndChangesNothing) {
  const sim::Course course = row_of_gates(30, 176);
  Player player;
  open_editor_on(player, course);
  // The first finger lands on a pipe, and has begun to move it.
  finger_down(player, 1, in_editor(player, {206, 60}));
  player.game.drag(in_editor(player, {196, 60}), 1);
  player.wait(50);
  finger_down(player, 2, {30, 92});
  player.game.drag({150, 92}, 1);
  player.game.drag({102, 92}, 2);
  player.game.release(1);
  player.game.release(2);
  EXPECT_NEAR(in_view(player).width, 4 * player.game.viewport().scene_size.width, 40);
  EXPECT_EQ(on_show(player), course);

  const Point pipe = in_editor(player, {734, 60});
  player.game.wheel({pipe, {0, -2 * ui::Wheel::notch}});
  EXPECT_LT(in_view(player).width, 3 * player.game.viewport().scene_size.width);
  EXPECT_NEAR(in_editor(player, {734, 60}).x, pipe.x, 2);
  player.tap("Zoom");
  player.tap("Zoom");
  EXPECT_GT(in_view(player).right(), course.made->finish_x());
  drag_in_world(player, {1966, 20}, {1966, 60});
  EXPECT_NEAR(newest(player).made->obstacles()[10].gap_top, 170, 2);
}

TEST(EditorGestures, ASwipeThroughATunnelScrolls) {
  const sim::Course tunnel = row_of_gates(30, 52, 110);
  Player player;
  open_editor_on(player, tunnel);
  for (const int y : {130, 175, 225}) {
    const int left = in_view(player).left;
    drag_in_world(player, {left + 240, y}, {left + 40, y + 20});
    EXPECT_NEAR(in_view(player).left, left + 200, 2);
  }
  EXPECT_EQ(on_show(player), tunnel);
}

TEST(EditorGestures, ARestingPalmNeitherDragsNorAddsNorPresses) {
  Player player;
  open_editor(player);
  finger_down(player, 1, {40, 300});
  player.wait(400);
  finger_down(player, 2, in_editor(player, {206, 280}));
  player.game.drag(in_editor(player, {206, 310}), 2);
  player.game.drag({90, 330}, 1);
  finger_down(player, 3, player.place_of("Delete"));
  player.game.drag(in_editor(player, {206, 330}), 2);
  for (const int finger : {3, 2, 1}) player.game.release(finger);
  ASSERT_EQ(on_show(player).made->obstacles().size(), 3);
  EXPECT_EQ(on_show(player).made->obstacles()[0].gap_bottom, 330);
}

TEST(EditorGestures, NothingOutOfSightIsDeleted) {
  const sim::Course course = row_of_gates(30, 176);
  Player player;
  open_editor_on(player, course);
  tap_in_world(player, {206, 60});
  testing::scroll_to_start(player, false);
  EXPECT_FALSE(player.control("Delete"));
  player.press(Key::erase);
  EXPECT_EQ(on_show(player), course);

  testing::scroll_to_start(player);
  player.tap("Select");
  drag_in_world(player, {100, 60}, {1480, 60});
  testing::scroll_to_start(player, false);
  player.tap("Delete");
  EXPECT_EQ(on_show(player), course);
  EXPECT_LT(in_view(player).left, 180);
  player.tap("Delete");
  ASSERT_EQ(newest(player).made->obstacles().size(), 22);
  EXPECT_EQ(newest(player).made->obstacles()[0].x, 180);
}

TEST(EditorGestures, AZoneIsPlacedSizedAndGivenItsKind) {
  Player player;
  open_editor(player);
  player.tap("Zone");
  player.tap("Zone");
  const sim::Zone zone = newest(player).made->zones().at(0);
  EXPECT_EQ(zone.kind, sim::ZoneKind::lift);
  drag_in_world(player, {zone.x, 200}, {zone.x + 60, 200});
  EXPECT_EQ(newest(player).made->zones().at(0), (sim::Zone{zone.kind, zone.x + 60, zone.width - 60}));
  drag_in_world(player, {zone.x + 90, 120}, {zone.x + 50, 120});
  EXPECT_EQ(newest(player).made->zones().at(0), (sim::Zone{zone.kind, zone.x + 20, zone.width - 60}));
}

}  // namespace
}  // namespace wingbeat::game
