// The editor, as a maker uses it.
#include <gtest/gtest.h>

#include "editor/draft.hpp"
#include "pilot/course_proof.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using ui::Key;

constexpr ui::Display upright{{780, 1440}, 200, true};
constexpr ui::Display sideways{{1334, 662}, 200, true};

std::vector<profile::SavedCourse> stored(const Player& player) {
  profile::Profile next_visit(99);
  next_visit.sync(*player.storage, {});
  return next_visit.courses();
}

sim::Course newest(const Player& player) { return stored(player).at(0).course; }

void open_editor(Player& player, ui::Display display = upright) {
  player.game.resize(display);
  player.pick_card("Make a course");
  player.look();
}

void drag_in_world(Player& player, Point from, Point to) {
  player.swipe(player.on_screen(from), player.on_screen(to));
}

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
    player.press(player.game.focused() == 0 ? Key::down : Key::right);
  ASSERT_EQ(player.game.focused(), player.id_of(label));
  player.press();
}

TEST(Editor, ACourseIsMadeFinishedAndSentByTouchesAlone) {
  for (const ui::Display display : {upright, sideways, ui::Display{{600, 500}, 200, true}}) {
    Player player;
    player.set(&HostConfig::share_url, "https://example.org/play");
    open_editor(player, display);
    EXPECT_EQ(player.read("Difficulty"), "1/5");
    drag_in_world(player, {206, 200}, {216, 180});
    EXPECT_NEAR(newest(player).made->obstacles()[0].gap_top, 100, 4);
    drag_in_world(player, {216, 260}, {216, 300});
    EXPECT_NEAR(newest(player).made->obstacles()[0].gap_bottom, 300, 8);
    EXPECT_NEAR(newest(player).made->obstacles()[0].gap_top, 100, 4);

    const Rect strip = player.showing<ui::CoursePicture>()->rect;
    player.swipe({strip.left + 2, 9}, {strip.right(), 9});
    drag_in_world(player, {930, 220}, {930, 220});
    ASSERT_EQ(newest(player).made->obstacles().size(), 4);
    EXPECT_NEAR(newest(player).made->obstacles()[3].x, 904, 4);
    player.swipe({strip.right() - 2, 9}, {0, 9});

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
  player.press(Key::up);
  for (int step = 0; step < 12; ++step) player.press(Key::left);
  press_by_keys(player, "Try");
  finish_trial(player, [&] { player.press(Key::space); });
  press_by_keys(player, "Share");
  expect_finish_of(newest(player), player.all<Share>().at(0).link);
}

TEST(Editor, ShareSendsTheCourseAloneUntilItHasBeenFlown) {
  Player player;
  player.set(&HostConfig::share_url, "https://example.org/play");
  open_editor(player);
  player.tap("Share");
  EXPECT_EQ(player.all<Share>().at(0).link,
            "https://example.org/play#course=" + replay::encode_course(editor::starter_course()));
}

TEST(Editor, AToolWithoutWordsSaysWhatItDid) {
  Player player;
  open_editor(player);
  player.tap("Place");
  EXPECT_TRUE(player.read("Chimneys"));
  drag_in_world(player, {206, 200}, {216, 180});
  EXPECT_FALSE(player.read("Chimneys"));
}

TEST(Editor, AnImpossibleCourseIsSavedButNotSharedAndOnePressFixesIt) {
  Player player;
  open_editor(player);
  drag_in_world(player, {206, 120}, {206, 250});
  player.look();
  EXPECT_TRUE(player.read("No bird gets past obstacle 1"));
  EXPECT_FALSE(player.control("Share"));
  const sim::Course impossible = newest(player);
  EXPECT_FALSE(pilot::is_passable(impossible));
  player.tap("Fix it");
  player.wait(3000);
  EXPECT_TRUE(pilot::is_passable(newest(player)));
  EXPECT_TRUE(player.control("Share"));
  EXPECT_FALSE(player.game.animating());
  player.tap("Undo");
  EXPECT_EQ(newest(player), impossible);
  EXPECT_EQ(stored(player).size(), 1);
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

TEST(Editor, TryAndShowMeStartInViewAndComeBackToIt) {
  Player player;
  open_editor(player);
  for (int swipe = 0; swipe < 2; ++swipe)
    drag_in_world(player, {100 + 230 * swipe, 50}, {-130 + 230 * swipe, 50});
  const int camera = player.scene().camera;
  ASSERT_EQ(camera, 432);
  EXPECT_TRUE(stored(player).empty());
  player.tap("Try");
  EXPECT_NEAR(player.world().bird.pixel().x, camera, 80);
  EXPECT_FALSE(player.control("From the start")->hides_label);
  player.choose();
  player.wait_for(State::over);
  player.tap("Keep building");
  EXPECT_EQ(player.scene().camera, camera);
  player.tap("Show me");
  player.wait(9000);
  EXPECT_EQ(player.game.score(), 4);
  player.tap("Back");
  EXPECT_EQ(player.scene().camera, camera);
}

TEST(Editor, TwoWindowsOnOneCourseKeepBothVersions) {
  Player first(testing::usual_config(1));
  open_editor(first);
  first.tap("Swing");
  Player second(testing::usual_config(2), first.storage);
  open_editor(second);
  second.tap("Your course 1");
  second.tap("Change");
  second.tap("Shape");
  EXPECT_EQ(stored(first).size(), 1);
  first.tap("Place");
  EXPECT_EQ(stored(first).size(), 2);
}

}  // namespace
}  // namespace wingbeat::game
