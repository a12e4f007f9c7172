#include <set>

#include <gtest/gtest.h>

#include "tests/support/tour.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using testing::some_day;

TEST(Ghost, ARetryRacesTheBestRunOnThatCourseWithoutChangingTheRun) {
  Player player;
  player.play_round(3);
  player.tap(Action::retry);
  player.play_round(1);
  player.tap(Action::retry);
  EXPECT_EQ(player.game.seed(), 7);
  EXPECT_EQ(player.read("Score to beat"), "3");

  const replay::Run run = run_to(5);
  player.fly(run, 400);
  EXPECT_EQ(player.game.scene().ghosts[0].figure.centre, player.game.scene().bird.centre);
  EXPECT_FALSE(player.game.scene().since_overtaking);
  player.fly(run);
  EXPECT_TRUE(player.game.scene().since_overtaking);
  EXPECT_TRUE(player.read("You beat the ghost!"));
  EXPECT_EQ(player.game.last_run(), run);
}

TEST(Ghost, AReplayIsRacedOnItsOwnModeAndSeedUntilTheNextCourse) {
  Player player;
  ASSERT_EQ(player.game.race(replay::encode(run_to(2, -99, 1))), replay::Fault::none);
  for (const Action detour : {Action::mode, Action::mode, Action::daily, Action::daily}) player.tap(detour);
  player.press();
  player.press(Key::restart);
  EXPECT_EQ(player.game.seed(), -99);
  EXPECT_EQ(player.game.mode(), 1);
  EXPECT_EQ(player.read("Score to beat"), "2");
  player.play_round(0);
  player.press();
  EXPECT_EQ(player.game.seed(), -98);
  EXPECT_TRUE(player.game.scene().ghosts.empty());
}

TEST(Ghost, ABadReplaySaysWhyAndLeavesTheGamePlayable) {
  replay::Run boast = run_to(1);
  boast.result.score = 99;
  Player player;
  EXPECT_EQ(player.game.race("hello"), replay::Fault::not_a_replay);
  EXPECT_TRUE(player.read("That is not a replay."));
  EXPECT_EQ(player.game.race(replay::encode(boast)), replay::Fault::false_result);
  EXPECT_TRUE(player.read("That replay claims a false result."));
  player.play_round(1);
  EXPECT_EQ(player.game.last_run(), run_to(1));
}

TEST(Daily, IsTheSameForEveryoneAndKeepsTodaysBestAndAStreak) {
  EXPECT_EQ(daily_seed(some_day), 809084661) << "players on different versions must share the daily course";
  std::string storage;
  for (const auto& [day, streak] : {std::pair{0, "1"}, {1, "2"}, {1, "2"}, {2, "3"}, {4, "1"}}) {
    Player player({.intro = false, .entropy = storage.size(), .today = some_day + day});
    player.storage = &storage;
    player.sync();
    const sim::Seed series = player.game.seed();
    player.tap(Action::daily);
    player.tap(Action::daily);
    EXPECT_EQ(player.game.seed(), series);
    player.tap(Action::daily);
    EXPECT_EQ(player.game.seed(), daily_seed(some_day + day));
    player.play_round(5 - day);
    EXPECT_EQ(player.read("Today's best"), std::to_string(player.game.score()));
    EXPECT_EQ(player.read("Daily streak"), streak);
  }
}

TEST(Watching, PausesSeeksAndChangesSpeed) {
  Player player;
  player.game.watch(replay::encode(run_to(20)));
  const auto tick = [&] { return player.game.scene().world->tick; };
  const auto ticks_in_a_second = [&] {
    player.frame(0);
    const int before = tick();
    player.wait(1000);
    return tick() - before;
  };
  EXPECT_EQ(ticks_in_a_second(), 120);
  player.tap(Action::playback_rate);
  EXPECT_EQ(ticks_in_a_second(), 240);
  player.press(Key::up);
  EXPECT_EQ(ticks_in_a_second(), 60);
  player.press();
  EXPECT_EQ(ticks_in_a_second(), 0);
  player.press(Key::right);
  EXPECT_EQ(tick(), 1020);
  player.press(Key::left);
  player.press(Key::left);
  EXPECT_EQ(tick(), 0);
  player.press(Key::escape);
  EXPECT_EQ(player.game.state(), State::ready);
}

TEST(Watching, NeitherTheAutopilotNorAReplayCountsAsThePlayers) {
  Player player;
  player.tap(Action::watch_autopilot);
  player.wait(20'000);
  EXPECT_GT(player.game.score(), 10);
  player.game.watch(replay::encode(run_to(2)));
  player.wait(10'000);
  EXPECT_TRUE(player.game.scene().world->crash);
  EXPECT_FALSE(player.game.animating());
  player.press();
  EXPECT_EQ(player.game.state(), State::ready);
  EXPECT_EQ(player.game.best(), 0);
  for (const auto kind : {Event::Kind::start, Event::Kind::score, Event::Kind::over, Event::Kind::save})
    EXPECT_EQ(player.count(kind), 0);
}

TEST(Watching, RecordsPlaysTheBestRunAndReturns) {
  Player player;
  player.play_round(2);
  player.press();
  player.tap(Action::open_records);
  EXPECT_EQ(player.read("1."), "2");
  EXPECT_EQ(player.read("Rounds played"), "1");
  player.tap(Action::watch_best);
  EXPECT_EQ(player.game.seed(), 7);
  player.press(Key::cancel);
  EXPECT_EQ(player.game.state(), State::menu);
  player.press(Key::cancel);
  EXPECT_EQ(player.game.state(), State::ready);
}

TEST(Access, TheDirectionPadAloneReachesEveryControl) {
  testing::tour("en", usual_picture, false, [](std::string_view screen, App game) {
    if (game.state() == State::playing || game.state() == State::intro) return;
    std::set<Action> missing;
    for (const Widget& widget : game.widgets()) missing.insert(widget.action);
    for (int presses = 0; presses < 20; ++presses) {
      game.press(Key::down, Device::gamepad, 0);
      missing.erase(game.focused());
    }
    missing.erase(Action::none);
    EXPECT_TRUE(missing.empty()) << screen;
  });
}

TEST(Settings, ArrowsStepAChoiceAndConfirmFlipsAToggle) {
  Player player;
  player.tap(Action::open_settings);
  player.game.focus(Action::volume);
  player.press(Key::left);
  EXPECT_EQ(player.game.volume(), 60);
  player.press(Key::mute);
  EXPECT_EQ(player.game.volume(), 0);
  player.press(Key::mute);
  const Rect stepper = player.control(Action::volume)->stepper();
  player.game.activate(Action::volume, stepper.left + 5, player.now);
  EXPECT_EQ(player.game.volume(), 40);

  player.game.set_system_reduced_motion(true);
  EXPECT_TRUE(player.game.scene().look.reduced_motion);
  player.game.focus(Action::reduced_motion);
  player.press();
  EXPECT_FALSE(player.game.scene().look.reduced_motion);
}

TEST(Settings, MedalsUnlockPlumages) {
  Player player;
  const auto next_plumage = [&] {
    player.tap(Action::open_settings);
    player.tap(Action::plumage);
    player.tap(Action::back);
    return player.game.scene().look.plumage;
  };
  EXPECT_EQ(next_plumage(), 0);
  player.play_round(20);
  EXPECT_TRUE(player.read("Silver"));
  player.press();
  for (const int expected : {1, 2, 0}) EXPECT_EQ(next_plumage(), expected);
}

TEST(Settings, ARoundUnderWayKeepsItsMode) {
  Player player;
  player.press();
  player.game.set_mode(1);
  player.wait_for(State::over);
  EXPECT_EQ(player.game.last_run().mode, 0);
  player.game.restart();
  EXPECT_EQ(player.game.scene().world->rules().name, "chimneys");
}

TEST(Language, FollowsTheHostThenThePlayerThenTheSystem) {
  Player player;
  for (const auto& [tags, expected] : {std::pair{"de_AT.UTF-8", "de"},
                                       {"zh-Hans-CN", "zh"},
                                       {"fr-FR, DE;q", "en"},
                                       {"fr_FR:de_DE@euro:en", "de"},
                                       {"C.UTF-8", "en"},
                                       {"", "en"},
                                       {" DE ", "de"}}) {
    player.game.set_system_languages(tags);
    EXPECT_EQ(player.game.language(), expected) << tags;
  }
  EXPECT_TRUE(player.read("Beste"));
  player.tap(Action::open_settings);
  player.tap(Action::language);
  EXPECT_EQ(player.game.language(), "en");
  EXPECT_TRUE(player.game.set_language("zh_CN"));
  EXPECT_EQ(player.game.language(), "zh");
  EXPECT_FALSE(player.game.set_language("deutsch"));
  EXPECT_EQ(player.game.language(), "en");
}

}  // namespace
}  // namespace wingbeat::game
