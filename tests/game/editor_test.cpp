// The editor, as a maker uses it.
#include <gtest/gtest.h>

#include "editor/draft.hpp"
#include "pilot/course_proof.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "tests/support/editing.hpp"

namespace wingbeat::game {
namespace {

using namespace testing;
using ui::Key;

/// Flies the waiting trial with the proof's flaps, until its result is up.
void finish_trial(Player& player, auto flap) {
  const replay::Run flight = pilot::prove_course(player.game.course()).flight;
  player.look();
  while (!player.world().over()) {
    if (std::ranges::binary_search(flight.flaps, player.world().tick))
      flap();
    else
      player.frame(4 * ui::millisecond);
    ASSERT_EQ(player.game.state(), State::playing);
  }
  EXPECT_TRUE(player.world().finished);
  player.wait_for(State::over);
}

void expect_finish_of(const sim::Course& course, const std::string& link) {
  const replay::Verdict sent = replay::verify(link);
  EXPECT_EQ(sent.fault, replay::Fault::none);
  EXPECT_EQ(sent.run.course, course);
  EXPECT_EQ(sent.run.result.cause, sim::Cause::finish);
}

void press_by_keys(Player& player, std::string_view label) {
  player.look();
  for (int presses = 0; presses < 30 && player.game.focused() != player.id_of(label); ++presses)
    player.press(Key::down);
  ASSERT_EQ(player.game.focused(), player.id_of(label));
  player.press();
}

TEST(Editor, ACourseIsMadeFinishedAndSentByTouchesAlone) {
  for (const ui::Display display : {upright, sideways, ui::Display{{600, 500}, 200, true}}) {
    Player player;
    player.set(&HostConfig::share_url, "https://example.org/play");
    open_editor(player, display);
    EXPECT_EQ(player.read("Difficulty"), "1/5");
    drag_in_world(player, {206, 200}, {206, 176});
    EXPECT_NEAR(newest(player).made->obstacles()[0].gap_top, 96, 4);
    drag_in_world(player, {206, 256}, {206, 300});
    EXPECT_NEAR(newest(player).made->obstacles()[0].gap_bottom, 300, 8);
    EXPECT_NEAR(newest(player).made->obstacles()[0].gap_top, 96, 4);

    testing::scroll_to_start(player, false);
    tap_in_world(player, {930, 220});
    ASSERT_EQ(newest(player).made->obstacles().size(), 4);
    EXPECT_NEAR(newest(player).made->obstacles()[3].x, 904, 4);

    player.tap("Try");
    finish_trial(player, [&] { player.touch({100, 120}); });
    player.tap("Share");
    const std::string link = player.all<Share>().at(0).link;
    EXPECT_TRUE(link.starts_with("https://example.org/play#replay="));
    expect_finish_of(newest(player), link);
    EXPECT_TRUE(player.all<RoundStarted>().empty() && player.all<RoundOver>().empty());
    EXPECT_EQ(player.game.session().profile.records().rounds(), 0);
  }
}

TEST(Editor, ACourseIsMadeFinishedAndSentByKeysAlone) {
  Player player;
  press_by_keys(player, "Ways to play");
  press_by_keys(player, "Make a course");
  player.look();
  for (const Key key : {Key::up, Key::confirm, Key::up, Key::confirm}) player.choose(key);
  EXPECT_EQ(newest(player).made->obstacles()[0].gap_top, 116);
  for (int step = 0; step < 9; ++step) player.press(Key::right);
  player.choose();
  ASSERT_EQ(newest(player).made->obstacles().size(), 4);
  press_by_keys(player, "Swing");
  EXPECT_GT(newest(player).made->obstacles()[3].swing, 0);

  press_by_keys(player, "Done");
  press_by_keys(player, "Draw");
  player.choose();
  for (int step = 0; step < 20; ++step) player.press(step % 4 == 0 ? Key::up : Key::right);
  player.choose();
  EXPECT_GE(newest(player).made->obstacles().size(), 8);
  press_by_keys(player, "Tools");
  press_by_keys(player, "Select");
  player.choose();
  for (int step = 0; step < 7; ++step) player.press(Key::left);
  player.choose();
  const std::size_t before = newest(player).made->obstacles().size();
  press_by_keys(player, "Repeat");
  EXPECT_GT(newest(player).made->obstacles().size(), before);

  press_by_keys(player, "Try");
  finish_trial(player, [&] { player.press(Key::space); });
  press_by_keys(player, "Share");
  expect_finish_of(newest(player), player.all<Share>().at(0).link);
}

TEST(Editor, ShareSendsTheCourseAloneUntilItHasBeenFlown) {
  Player player;
  player.set(&HostConfig::share_url, "https://example.org/play");
  open_new_course(player);
  player.tap("More");
  player.tap("Share");
  EXPECT_EQ(player.all<Share>().at(0).link,
            "https://example.org/play#course=" + replay::encode_course(editor::starter_course()));
}

TEST(Editor, TakesTheUsualKeysWhichFlapNowhereElse) {
  Player player;
  const auto hold = [&](Key key) { player.game.press({.time = player.now, .key = key, .repeat = true}); };
  player.look();
  player.press(Key::undo);
  hold(Key::up);
  EXPECT_EQ(player.game.state(), State::ready);

  press_by_keys(player, "Ways to play");
  press_by_keys(player, "Make a course");
  player.choose(Key::erase);
  EXPECT_EQ(newest(player).made->obstacles().size(), 2);
  player.press(Key::undo);
  EXPECT_EQ(on_show(player), editor::starter_course());
  player.press(Key::redo);
  EXPECT_EQ(on_show(player).made->obstacles().size(), 2);
  player.choose();
  for (int repeats = 0; repeats < 20; ++repeats) hold(Key::right);
  EXPECT_GT(on_show(player).made->obstacles()[1].x, 440) << "it has passed its neighbour";
  player.choose();
  for (int repeats = 0; repeats < 9; ++repeats) hold(Key::down);
  EXPECT_EQ(player.game.focused(), 0);
}

TEST(Editor, ACourseThatIsTooTightIsSavedButNotSharedAndOnePressLeavesRoomToSpare) {
  Player player;
  open_editor(player, sideways);
  drag_in_world(player, {206, 120}, {206, 250});
  drag_in_world(player, {726, 130}, {726, 260});
  player.look();
  EXPECT_TRUE(player.read("Too tight: Obstacle 1"));
  EXPECT_EQ(player.art<ui::CoursePicture>().fault_x, 206);
  player.tap("Done");
  player.tap("More");
  EXPECT_FALSE(player.control("Share"));
  player.tap("Back");
  const sim::Course impossible = newest(player);
  EXPECT_FALSE(pilot::is_passable(impossible));
  player.tap("Fix it");
  EXPECT_TRUE(player.control("Fixing…"));
  wait_until_still(player);
  const pilot::CourseProof proof = pilot::prove_course(newest(player));
  EXPECT_TRUE(proof.passable && proof.difficulty <= 2);
  player.tap("Undo");
  EXPECT_EQ(newest(player), impossible);
  EXPECT_EQ(stored(player).size(), 1);
}

TEST(Editor, ACourseThatOnlyAPersonCanFlyIsCalledTooTight) {
  Player player;
  open_editor_on(player, replay::decode_course("wbcoursej2110414enh6g7568c1m1r5g38546c82ahfg21t70xm").course);
  EXPECT_TRUE(player.heard("Too tight: Obstacle 1"));
}

TEST(Editor, ADoubleTapOnFixItShowsTheFixAndStartsNoTry) {
  Player player;
  open_editor(player);
  drag_in_world(player, {206, 120}, {206, 250});
  player.look();
  const Point button = player.place_of("Fix it");
  player.touch(button);
  player.wait(300);
  const ui::Widget* in_its_place = ui::control_at(player.game.widgets(), button);
  ASSERT_TRUE(in_its_place && in_its_place->label == "Try");
  player.touch(button);
  EXPECT_TRUE(player.read("Difficulty"));
  player.tap("Try");
  EXPECT_EQ(player.game.state(), State::ready);
}

TEST(Editor, TryFliesTheWholeCourseAndAPartSaysThatItWasOne) {
  Player player;
  open_editor(player);
  testing::scroll_to_start(player, false);
  const int camera = player.scene().camera;
  player.tap("Try");
  EXPECT_EQ(player.world().tick, 0);
  player.tap("From where I was");
  EXPECT_NEAR(player.world().bird.pixel().x, camera - 40, 80);
  finish_trial(player, [&] { player.touch({100, 120}); });
  EXPECT_TRUE(player.heard("You flew a part of the course."));
  EXPECT_FALSE(player.heard("Finished!"));
  EXPECT_EQ(player.main_button(), "From the start");
  player.tap("Keep building");
  EXPECT_EQ(player.scene().camera, camera);
  player.tap("More");
  player.tap("Show me");
  player.wait(9000);
  EXPECT_EQ(player.game.score(), 4);
  player.tap("Back");
  EXPECT_EQ(player.scene().camera, camera);
  EXPECT_TRUE(stored(player).empty());
}

TEST(Editor, BackLeadsToTheNewVersionOfTheCourseThatWasWaiting) {
  Player player;
  open_editor(player);
  drag_in_world(player, {206, 200}, {206, 170});
  player.tap("Back");
  player.tap("Make a course");
  player.tap(player.showing<ui::CoursePicture>()->label);
  player.tap("Play");
  for (const bool passable : {true, false}) {
    player.tap("This course");
    player.tap("Change");
    player.look();
    drag_in_world(player, {206, passable ? 90 : 70}, {206, passable ? 70 : 220});
    player.tap("Back");
    ASSERT_EQ(player.game.state(), State::ready);
    EXPECT_EQ(player.game.course().made != nullptr, passable);
    EXPECT_EQ(player.game.course() == newest(player), passable);
  }
}

TEST(Editor, TwoWindowsOnOneCourseKeepBothVersions) {
  Player first(testing::usual_config(1));
  open_editor(first);
  tap_in_world(first, {206, 60});
  first.tap("Swing");
  Player second(testing::usual_config(2), first.storage);
  open_new_course(second);
  second.tap(std::string(second.showing<ui::CoursePicture>()->label));
  second.tap("Change");
  second.tap("Dragonfly");
  EXPECT_EQ(stored(first).size(), 1);
  first.tap("Shape");
  EXPECT_EQ(stored(first).size(), 2);
}

}  // namespace
}  // namespace wingbeat::game
