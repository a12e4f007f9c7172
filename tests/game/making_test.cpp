// Making, keeping and sending courses, as a player does it.
#include <gtest/gtest.h>

#include "editor/draft.hpp"
#include "pilot/course_proof.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"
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
    EXPECT_NEAR(newest(player).made->obstacles[0].gap_top, 100, 4);
    drag_in_world(player, {216, 260}, {216, 300});
    EXPECT_NEAR(newest(player).made->obstacles[0].gap_bottom, 300, 8);
    EXPECT_NEAR(newest(player).made->obstacles[0].gap_top, 100, 4);

    const Rect strip = player.showing<ui::CoursePicture>()->rect;
    player.swipe({strip.left + 2, 9}, {strip.right(), 9});
    drag_in_world(player, {930, 220}, {930, 220});
    ASSERT_EQ(newest(player).made->obstacles.size(), 4);
    EXPECT_NEAR(newest(player).made->obstacles[3].x, 904, 4);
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
  EXPECT_EQ(newest(player).made->obstacles[0].gap_top, 116);
  for (int step = 0; step < 9; ++step) player.press(Key::right);
  player.choose();
  ASSERT_EQ(newest(player).made->obstacles.size(), 4);
  press_by_keys(player, "Swing");
  EXPECT_GT(newest(player).made->obstacles[3].swing, 0);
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

TEST(CourseLink, APerfectRunAsksForNoMorePointsAndLeadsToItsCourse) {
  const sim::Course sent = editor::starter_course();
  Player player;
  player.game.open(replay::encode(pilot::prove_course(sent).flight));
  player.look();
  EXPECT_TRUE(player.find(ui::Role::paragraph)->label.starts_with("A friend got all 4 points"));
  player.tap("This course");
  EXPECT_EQ(player.art<ui::CoursePicture>().course, sent);
  player.tap("Back");
  player.tap("Tap to fly");
  EXPECT_EQ(newest(player), sent);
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

TEST(CourseLink, OpensOnItsPictureAndIsKeptBesideAChangedCopy) {
  const sim::Course sent = editor::starter_course();
  Player player;
  player.game.open("Look! https://example.org/#course=" + replay::encode_course(sent));
  player.look();
  EXPECT_EQ(player.art<ui::CoursePicture>().course, sent);
  EXPECT_EQ(player.read("Difficulty"), "1/5");
  EXPECT_EQ(std::ranges::count_if(player.game.widgets(),
                                  [](const ui::Widget& each) { return each.on_panel && each.is_control(); }),
            1);
  player.fly(pilot::prove_course(sent).flight);
  player.wait_for(State::over);
  player.game.restart();
  player.tap("This course");
  EXPECT_EQ(player.read("Best"), "4/4");
  player.tap("Change a copy");
  player.tap("Delete");
  ASSERT_EQ(stored(player).size(), 2);
  EXPECT_EQ(stored(player)[0].course.made->obstacles.size(), 2);
  EXPECT_EQ(stored(player)[1].course, sent);
}

TEST(CourseLink, AFixedCourseLeadsToNoEditor) {
  HostConfig config = testing::usual_config();
  config.fixed_course = true;
  Player player(config);
  player.game.request_course(sim::journey()[0]);
  player.tap("This course");
  EXPECT_TRUE(player.control("Share"));
  for (const char* label : {"Change", "Change a copy", "Keep", "Delete"}) EXPECT_FALSE(player.control(label));
}

TEST(MyCourses, WhenItIsFullItAsksAndDropsOnlyWhatThePlayerChose) {
  Player player;
  constexpr std::size_t capacity = profile::Library::capacity;
  for (std::size_t count = 0; count < capacity; ++count) {
    const_cast<Session&>(player.game.session())
        .profile.add_course(sim::journey()[count % sim::journey_length], profile::CourseOrigin::made_here,
                            {});
  }
  player.sync();
  open_editor(player);
  player.tap("New course");
  EXPECT_TRUE(player.read("No room. Delete one?"));
  player.tap("Your course 60");
  player.choose();
  EXPECT_EQ(stored(player).size(), capacity);
  const std::int64_t chosen = stored(player)[59].id;
  player.tap("Your course 60");
  player.tap("Delete");
  player.tap("Swing");
  EXPECT_EQ(stored(player).size(), capacity);
  EXPECT_EQ(std::ranges::count(stored(player), chosen, &profile::SavedCourse::id), 0);
}

TEST(MyCourses, DeletesTheVeryOneThatWasChosenOfTwoAlike) {
  Player player;
  for (const auto origin : {profile::CourseOrigin::received, profile::CourseOrigin::made_here})
    const_cast<Session&>(player.game.session()).profile.add_course(sim::journey()[0], origin, {});
  const profile::SavedCourse other = player.game.session().profile.courses().at(0);
  open_editor(player);
  player.tap(other.origin == profile::CourseOrigin::received ? "Your course 2" : "Received course 2");
  player.tap("Delete");
  player.tap("Delete");
  ASSERT_EQ(stored(player).size(), 1);
  EXPECT_EQ(stored(player)[0].id, other.id);
}

TEST(MyCourses, ShowsEveryCourseHoweverManyWereMerged) {
  constexpr int count = 300;
  Player player;
  for (int index = 0; index < count; ++index) {
    profile::Profile other_device(index + 1);
    other_device.add_course(sim::make_course(0, {{{0, 300 + index, 100, 260, sim::Layout::pair}}}),
                            profile::CourseOrigin::made_here, {});
    player.game.load_records(other_device.records_file());
  }
  player.collect();
  open_editor(player);
  player.tap("Your course 300");
  EXPECT_EQ(player.art<ui::CoursePicture>().course, stored(player).at(count - 1).course);
}

TEST(CourseLink, AHostThatFixesTheCourseClosesTheEditor) {
  Player player;
  open_editor(player);
  player.set(&HostConfig::fixed_course, true);
  EXPECT_EQ(player.game.state(), State::ready);
  EXPECT_FALSE(player.control("Ways to play"));
}

}  // namespace
}  // namespace wingbeat::game
