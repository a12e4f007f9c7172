#include <set>

#include <gtest/gtest.h>

#include "game/screens/parts.hpp"
#include "tests/support/tour.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using ui::Key;

TEST(Watching, PausesSeeksAndChangesSpeed) {
  Player player;
  player.game.watch(replay::encode(run_to(20)));
  const auto tick = [&] { return player.world().tick; };
  const auto ticks_in_a_second = [&] {
    player.frame(0);
    const int before = tick();
    player.wait(1000);
    return tick() - before;
  };
  EXPECT_EQ(ticks_in_a_second(), 120);
  player.touch(player.place_of("Playback speed"));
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
  player.pick_card("Autopilot");
  player.wait(20'000);
  EXPECT_GT(player.game.score(), 10);
  player.game.watch(replay::encode(run_to(2)));
  player.wait(10'000);
  EXPECT_TRUE(player.world().crash);
  EXPECT_FALSE(player.game.animating());
  player.press();
  EXPECT_EQ(player.game.state(), State::ready);
  EXPECT_EQ(player.best(), 0);
  EXPECT_TRUE(player.all<RoundStarted>().empty() && player.all<Scored>().empty() &&
              player.all<RoundOver>().empty());
  EXPECT_EQ(player.own_storage, "");
}

TEST(Watching, TheKnobFollowsADragAndStopsAtTheEnds) {
  Player player;
  const replay::Run run = run_to(20);
  player.game.watch(replay::encode(run));
  const Rect track = player.control("Position")->track();
  player.touch({track.left + track.width / 4, track.top});
  EXPECT_NEAR(player.world().tick, run.result.ticks / 4.0, 20);
  player.game.drag({track.left + track.width / 2, 0});
  EXPECT_NEAR(player.world().tick, run.result.ticks / 2.0, 20);
  player.game.drag({9999, 0});
  EXPECT_EQ(player.world().tick, run.result.ticks);
  player.touch({100, 200});
  player.game.drag({track.left, track.top});
  EXPECT_EQ(player.game.state(), State::ready);
}

TEST(Watching, StandsStillWhileTheKnobIsHeld) {
  Player player;
  player.game.watch(replay::encode(run_to(20)));
  player.touch(player.place_of("Position"));
  const int held_at = player.world().tick;
  player.wait(1000);
  EXPECT_EQ(player.world().tick, held_at);
  player.game.release();
  player.wait(1000);
  EXPECT_NEAR(player.world().tick, held_at + sim::ticks_per_second, 3);
}

TEST(Watching, AKnobIsLetGoWhenTheGameIsLeftInMidDrag) {
  Player player;
  player.game.watch(replay::encode(run_to(20)));
  player.touch(player.place_of("Position"));
  const int held_at = player.world().tick;
  player.game.pause();
  player.game.resume();
  player.wait(1000);
  EXPECT_NEAR(player.world().tick, held_at + sim::ticks_per_second, 3);
}

TEST(Watching, OnAPhoneHeldSidewaysNothingLiesOnACrashOnTheGround) {
  for (const Size size : {Size{1334, 662}, Size{1280, 720}}) {
    Player player;
    player.game.resize({.size = size, .density = 200, .touch = true});
    player.game.watch(replay::encode(run_to(1)));
    player.wait(10'000);
    ASSERT_EQ(player.game.round().run().result.cause, sim::Cause::ground);
    const ui::Viewport& viewport = player.game.viewport();
    const Rect bird = viewport.to_ui(around_bird(player.game.round(), viewport));
    for (const ui::Widget& widget : player.game.widgets())
      EXPECT_FALSE(overlap(widget.rect, bird)) << widget.spoken();
  }
}

TEST(Watching, RecordsPlaysTheBestRunAndReturns) {
  Player player;
  player.play_round(2);
  player.choose();
  player.tap("Records");
  EXPECT_EQ(player.read("1."), "2");
  EXPECT_EQ(player.read("Rounds played"), "1");
  player.tap("Watch");
  EXPECT_EQ(player.game.course().seed, 7);
  player.press(Key::cancel);
  EXPECT_EQ(player.game.state(), State::menu);
  player.press(Key::cancel);
  EXPECT_EQ(player.game.state(), State::ready);
}

TEST(Access, TheDirectionPadAloneReachesEveryControl) {
  testing::tour("en", false, [](std::string_view screen, Player& player) {
    if (player.game.state() == State::playing || player.game.state() == State::intro) return;
    std::set<ui::ControlId> missing;
    for (const ui::Widget& widget : player.game.widgets()) missing.insert(widget.id);
    for (int presses = 0; presses < 20; ++presses) {
      player.press(Key::down, ui::Device::gamepad);
      missing.erase(player.game.focused());
    }
    missing.erase(0);
    EXPECT_TRUE(missing.empty()) << screen;
    player.game.focus(0);
  });
}

TEST(Access, EveryScreenAndEachChangeOfMuteIsAnnounced) {
  testing::tour("en", false, [](std::string_view screen, Player& player) {
    EXPECT_EQ(player.said.empty(), screen == "intro") << screen;
    player.said.clear();
  });
  Player player;
  player.press(Key::mute);
  player.tap("Sound");
  EXPECT_EQ(player.said, (std::vector<std::string>{"Sound Off", "Sound On"}));
}

TEST(Access, LeavingAMenuReturnsTheFocusToTheButtonThatOpenedIt) {
  Player player;
  const ui::ControlId records = player.id_of("Records");
  player.game.activate(records, player.now);
  EXPECT_EQ(player.game.state(), State::menu);
  player.press(Key::down);
  player.press(Key::escape);
  EXPECT_EQ(player.game.focused(), records);
}

TEST(Access, AFingerCanPasteALinkWithThePhoneEitherWayUp) {
  for (const Size size : {Size{780, 1440}, Size{1334, 662}}) {
    Player player;
    player.set(&HostConfig::can_paste, true);
    player.game.resize({size, 200, true});
    player.pick_card("Paste a link");
    EXPECT_EQ(player.all<PasteWanted>().size(), 1);
  }
}

TEST(Settings, ArrowsStepAChoiceAndConfirmFlipsAToggle) {
  Player player;
  player.tap("Settings");
  player.game.focus(player.id_of("Volume"));
  player.press(Key::left);
  EXPECT_EQ(player.game.preferences().volume(), 60);
  player.press(Key::mute);
  EXPECT_EQ(player.game.preferences().volume(), 0);
  player.press(Key::mute);
  const Rect stepper = player.control("Volume")->stepper();
  player.touch({stepper.left + 5, stepper.top});
  EXPECT_EQ(player.game.preferences().volume(), 40);

  player.set(&HostConfig::system_reduced_motion, true);
  EXPECT_TRUE(player.scene().look.reduced_motion);
  player.game.focus(player.id_of("Reduced motion"));
  player.press();
  EXPECT_FALSE(player.scene().look.reduced_motion);
}

TEST(Settings, MedalsUnlockPlumages) {
  Player player;
  const auto next_plumage = [&] {
    player.tap("Settings");
    player.tap("Plumage");
    player.tap("Back");
    return player.scene().look.plumage;
  };
  player.tap("Settings");
  EXPECT_EQ(player.read("Plumage"), "Score 10 to win one");
  EXPECT_FALSE(player.control("Plumage"));
  player.tap("Back");
  player.play_round(20);
  EXPECT_TRUE(player.read("Silver"));
  player.choose();
  for (const int expected : {1, 2, 0}) EXPECT_EQ(next_plumage(), expected);
}

TEST(Settings, ARoundUnderWayKeepsItsMode) {
  Player player;
  player.press();
  player.set(&HostConfig::mode, 1);
  EXPECT_EQ(player.game.course().mode, 0);
  player.wait_for(State::over);
  EXPECT_EQ(player.last_run().course.mode, 0);
  player.game.restart();
  EXPECT_EQ(player.world().rules().name, "chimneys");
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
    player.set(&HostConfig::system_languages, tags);
    EXPECT_EQ(player.language().tag(), expected) << tags;
  }
  EXPECT_TRUE(player.read("Beste"));
  player.tap("Settings");
  player.tap("Language");
  EXPECT_EQ(player.language().tag(), "en");
  player.set(&HostConfig::language, text::find_language("zh_CN"));
  EXPECT_EQ(player.language().tag(), "zh");
  player.set(&HostConfig::language, text::find_language("deutsch"));
  EXPECT_EQ(player.language().tag(), "en");
}

}  // namespace
}  // namespace wingbeat::game
