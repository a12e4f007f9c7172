#include <regex>
#include <set>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "sim/seeds.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using ui::Action;
using ui::Key;

std::string code_to(int score, sim::Seed seed = 7, int speed = replay::full_speed) {
  return replay::encode(run_to(score, seed, 0, speed));
}

TEST(OwnGhost, ARetryRacesTheBestRunOnThatCourseWithoutChangingTheRun) {
  Player player;
  player.play_round(3);
  player.tap(Action::retry);
  player.play_round(1);
  player.tap(Action::retry);
  EXPECT_EQ(player.game.course().seed, 7);
  EXPECT_EQ(player.read("Score to beat"), "3");

  const replay::Run run = run_to(5);
  player.fly(run, 400);
  EXPECT_EQ(player.scene().ghosts[0].sprite.centre, player.scene().bird.centre);
  EXPECT_FALSE(player.scene().since_overtaking);
  player.fly(run);
  EXPECT_TRUE(player.scene().since_overtaking);
  EXPECT_TRUE(player.read("You beat the ghost!"));
  EXPECT_EQ(player.last_run(), run);
}

TEST(OwnGhost, NobodyIsAskedToBeatAScoreOfNothing) {
  Player player;
  player.play_round(0);
  player.tap(Action::retry);
  ASSERT_EQ(player.scene().ghosts.size(), 1);
  EXPECT_FALSE(player.read("Score to beat"));
  player.choose();
  ASSERT_EQ(player.game.state(), State::playing);
  EXPECT_FALSE(player.read("Score to beat"));
  player.wait_for(State::over);
  player.wait(1000);
  ASSERT_TRUE(player.read("Game Over"));
  EXPECT_FALSE(player.read("Score to beat"));
}

TEST(Challenge, TheFriendsRunCanBeWatchedFirst) {
  Player player;
  player.game.race(code_to(5, -99));
  ASSERT_TRUE(player.control({Action::watch}));
  player.tap(Action::watch);
  EXPECT_EQ(player.game.state(), State::watching);
  EXPECT_EQ(player.game.round().run().result.score, 5);
  player.choose(Key::escape);
  EXPECT_EQ(player.read("Score to beat"), "5");
}

TEST(Challenge, ExplainsItselfAndSaysThatARunWasSlowed) {
  Player player({.seed = 1});
  ASSERT_EQ(player.game.race(code_to(5, -99, 50)), replay::Fault::none);
  player.collect();
  EXPECT_TRUE(player.heard("A friend scored 5 on this course. The pale bird is their run."));
  EXPECT_EQ(player.main_button(), "Press Space to flap");
  EXPECT_EQ(player.read("Their speed"), "50%");
  EXPECT_EQ(player.scene().ghosts.size(), 1);
  player.press();
  EXPECT_EQ(player.game.course().seed, -99);
  EXPECT_EQ(player.read("Score to beat"), "5 (50%)");
  player.wait_for(State::over);
  EXPECT_EQ(player.read("Their speed"), "50%");
}

TEST(Challenge, EndsInAVerdictAndTheRivalStaysUntilThePlayerLeaves) {
  Player player;
  player.game.race(code_to(3));
  player.play_round(2);
  EXPECT_TRUE(player.heard("You lost. You 2. Friend 3"));
  EXPECT_EQ(player.main_button(), "Try again");
  player.choose();
  player.play_round(3);
  EXPECT_TRUE(player.heard("A tie. You 3. Friend 3"));
  player.choose();
  player.play_round(6);
  EXPECT_TRUE(player.heard("You won! You 6. Friend 3"));
  const Point answer = player.place_of({Action::share});
  ASSERT_TRUE(player.read("Send your answer"));
  player.tap(Action::share);
  EXPECT_EQ(player.place_of({Action::share}), answer) << "a second click must find the same button";
  ASSERT_EQ(player.all<Share>().size(), 1);
  EXPECT_EQ(player.all<Share>()[0].text(), "I scored 6 in Wingbeat. Can you beat that? " + code_to(6));

  player.choose();
  EXPECT_EQ(player.read("Score to beat"), "3") << "the player's better run must not take the rival's place";
  player.press();
  player.press(Key::restart);
  EXPECT_EQ(player.read("Score to beat"), "3");
  player.tap(Action::leave_race);
  EXPECT_TRUE(player.scene().ghosts.empty());
  player.game.race(code_to(3));
  EXPECT_EQ(player.read("Score to beat"), "3");
}

TEST(Challenge, ABadReplaySaysWhyAndBothThatAndTheNextScreenAreHeard) {
  replay::Run boast = run_to(1);
  boast.result.score = 99;
  Player player;
  EXPECT_EQ(player.game.race("hello"), replay::Fault::not_a_replay);
  EXPECT_TRUE(player.read("That is not a replay."));
  player.press();
  EXPECT_EQ(player.game.race(replay::encode(boast)), replay::Fault::false_result);
  player.collect();
  EXPECT_TRUE(player.read("That replay claims a false result."));
  EXPECT_TRUE(player.heard("That replay claims a false result.") && player.heard("Paused"));
}

TEST(Flock, FliesOnlyThoseOfTheCourseCountsThemDownAndGivesThePlace) {
  replay::Run boast = run_to(1);
  boast.result.score = 99;
  Player player;
  player.set(&HostConfig::ghosts, std::vector<present::Ghost>{{run_to(6), "Ada"},
                                                              {run_to(1), "☃"},
                                                              {run_to(4, 7, 0, 60), "Bo"},
                                                              {run_to(9, 8), "Elsewhere"},
                                                              {boast, "Liar"}});
  const replay::Run run = run_to(3);
  player.fly(run, 100);
  EXPECT_EQ(player.read("Flying"), "4");
  std::vector<std::string_view> names;
  for (const present::GhostSprite& ghost : player.scene().ghosts) names.push_back(ghost.name);
  EXPECT_EQ(names, (std::vector<std::string_view>{"Ada", "60% Bo", ""}));
  player.fly(run, run_to(1).result.ticks + 1);
  EXPECT_EQ(player.read("Flying"), "3");
  player.play_round(3);
  EXPECT_TRUE(player.heard("Place 2 of 4. You 3. Best rival 6"));
  EXPECT_EQ(player.main_button(), "Try again");
}

TEST(Flock, ThatIsSetInMidRoundWaitsForTheNext) {
  Player player;
  player.press();
  player.set(&HostConfig::ghosts, std::vector<present::Ghost>(150, {run_to(1, 8)}));
  EXPECT_EQ(player.game.state(), State::playing);
  EXPECT_TRUE(player.scene().ghosts.empty());
  player.game.restart();
  player.choose();
  EXPECT_EQ(player.game.round().flock().size(), present::max_ghosts);
}

TEST(Challenge, LeavingGivesThePlayerTheirOwnModeAndCourseBack) {
  Player player;
  player.pick_card({Action::choose_mode, 2});
  player.game.race(replay::encode(run_to(3, 99, 1)));
  player.play_round(1);
  player.tap(Action::leave_race);
  EXPECT_FALSE(player.game.racing());
  EXPECT_EQ(player.game.course(), (sim::CourseId{2, 7}));
}

TEST(Flock, RanksAgainstAllDrawsTheBestHundredAndSaysSo) {
  std::string list;
  for (int flap = 20; flap < 140; ++flap)
    list +=
        replay::encode(replay::fly({.course = {.seed = 7}, .flaps = {0, 20 + flap % 40, 70 + flap / 40}})) +
        "\n";
  list += code_to(1).substr(0, 20) + "zz\n" + code_to(9, 7, 50) + "\n" + code_to(5);
  Player player;
  ASSERT_EQ(player.game.race(list), replay::Fault::none);
  EXPECT_TRUE(player.read("The replay in line 121 is damaged or false. The others fly."));
  EXPECT_TRUE(player.read("The best 100 of 122 fly with you"));
  EXPECT_TRUE(player.control({Action::leave_race}));
  EXPECT_EQ(player.read("Score to beat"), "5") << "the slowed run of 9 must not lead";
  player.play_round(2);
  EXPECT_TRUE(player.read("Place 2 of 123"));
}

TEST(Flock, SpreadsOutAroundThePlayerAndNoGhostIsSeenInAnObstacle) {
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    std::vector<present::Ghost> ghosts;
    for (int score = 6; score < 26; ++score) ghosts.push_back({run_to(score, 7, mode)});
    Player player;
    player.set(&HostConfig::mode, mode);
    player.set(&HostConfig::ghosts, ghosts);
    const replay::Run run = run_to(12, 7, mode);
    int seen = 0;
    for (int tick = 300; tick < run.result.ticks - 200; tick += 3) {
      player.fly(run, tick);
      const present::Scene scene = player.scene();
      std::set<int> columns;
      for (const present::GhostSprite& ghost : scene.ghosts) {
        sim::Terrain terrain = scene.world->terrain;
        terrain.nearest = scene.leftmost;
        ASSERT_FALSE(terrain.overlaps(ghost.sprite.pose, ghost.sprite.centre)) << int{mode} << ' ' << tick;
        columns.insert(ghost.sprite.centre.x);
        ++seen;
      }
      ASSERT_GT(columns.size(), 10);
      ASSERT_TRUE(scene.ghosts.front().leader);
      ASSERT_EQ(scene.ghosts.front().sprite.centre.x, *columns.rbegin());
    }
    EXPECT_GT(seen, 5000);
  }
}

TEST(Flock, OfAContestLeavesTheRankToItsList) {
  Player player;
  player.set(&HostConfig::fixed_course, true);
  player.set(&HostConfig::ghosts, std::vector<present::Ghost>{{run_to(1)}, {run_to(5)}});
  player.play_round(2);
  EXPECT_EQ(player.label_of(ui::Role::heading), "Game Over");
}

TEST(Sharing, NobodyIsOfferedAShareOfNothing) {
  Player player;
  player.play_round(0);
  EXPECT_FALSE(player.control({Action::share}));
  player.tap(Action::watch);
  EXPECT_FALSE(player.control({Action::share}));
}

TEST(Together, ThePlayerWhoseKeyIsUpJoinsWithoutMovingTheFocus) {
  Player player;
  player.set(&HostConfig::players, 4);
  player.choose(Key::down);
  const ui::ControlId focused = player.game.focused();
  player.choose(Key::up);
  EXPECT_EQ(player.game.focused(), focused);
  EXPECT_TRUE(player.heard("Player 4 Ready"));
}

TEST(Flock, ComesFromAPastedListOfOneCourse) {
  Player player;
  EXPECT_EQ(player.game.race(code_to(1, 3) + "\r\n" + code_to(2, 4)), replay::Fault::ambiguous);
  EXPECT_TRUE(player.read("Those replays are of different courses."));
  EXPECT_EQ(player.game.race("Ann: " + code_to(1, 3) + "\r\nBo: " + code_to(2, 3) + "\n" + code_to(1, 3)),
            replay::Fault::none);
  player.press();
  EXPECT_EQ(player.game.course().seed, 3);
  EXPECT_EQ(player.read("Flying"), "3");
}

TEST(Sharing, EveryKeptRunCanBeSharedFromRecordsAndFromItsReplayInALaterWindow) {
  std::string storage;
  const sim::Seed daily = sim::daily_seed(testing::some_day);
  {
    Player player(testing::usual_config(), &storage);
    player.play_round(4);
    player.choose();
    player.pick_card({Action::daily});
    player.play_round(2);
    player.choose();
    player.play_round(1);
  }
  Player player(testing::usual_config(1), &storage);
  player.set(&HostConfig::share_url, "https://example.org/play");
  player.tap(Action::open_records);
  for (const std::string& code : {code_to(4), code_to(2, daily), code_to(1, daily)}) {
    player.tap(Action::share);
    player.tap(Action::watch);
    player.tap(Action::share);
    player.tap(Action::back);
    for (const Share& share : player.all<Share>())
      EXPECT_EQ(share.link, "https://example.org/play#replay=" + code);
    EXPECT_EQ(player.all<Share>().size(), 2);
    player.events.clear();
    player.tap({Action::browse, 2});
  }
}

TEST(Sharing, CopyingStaysWithinReachBehindAShareSheet) {
  HostConfig config = testing::usual_config();
  config.has_share_sheet = true;
  Player player(config);
  player.play_round(1);
  player.tap(Action::share);
  player.tap(Action::copy);
  ASSERT_EQ(player.all<Share>().size(), 2);
  EXPECT_TRUE(player.all<Share>()[0].by_sheet);
  EXPECT_FALSE(player.all<Share>()[1].by_sheet);
}

TEST(FixedCourse, NothingOnAnyScreenLeadsOffItAndTheBestIsItsOwn) {
  std::string storage = "wingbeat-save 1\n";
  for (int score = 20; score < 30; ++score)
    storage += "score " + std::to_string(score) + " 9000 5 100 classic\n";
  storage += "end\n";
  Player player(testing::usual_config(), &storage);
  player.set(&HostConfig::fixed_course, true);
  EXPECT_EQ(player.best(), 0);
  player.play_round(3);
  player.game.race(code_to(1, 8));
  EXPECT_TRUE(player.read("That replay is of another course."));

  Random random(3);
  for (int turn = 0; turn < 1500; ++turn) {
    player.frame(190 * ui::millisecond);
    const auto widgets = player.game.widgets();
    player.game.activate(widgets[random.between(0, static_cast<int>(widgets.size()) - 1)].command.id(),
                         player.now);
    if (turn % 5 == 0) player.press(turn % 3 == 0 ? Key::restart : Key::other);
    player.frame(190 * ui::millisecond);
    ASSERT_EQ(player.game.session().series.round().run().course.seed, 7);
    ASSERT_EQ(player.game.session().series.round().run().course.mode, 0);
  }
  EXPECT_GT(player.all<RoundStarted>().size(), 5);

  storage = std::regex_replace(storage, std::regex("\n(score|best|speed) [^\n]*"), "");
  Player later(testing::usual_config(1), &storage);
  later.set(&HostConfig::fixed_course, true);
  EXPECT_EQ(later.best(), 3);
}

TEST(Coach, ShowsItsPathAndWordsAtGameOverUnlessSwitchedOff) {
  Player player;
  player.play_round(1);
  player.wait(400);
  EXPECT_FALSE(player.game.frame().guide.path.empty());
  EXPECT_TRUE(player.heard("here"));
  player.choose();
  player.tap(Action::open_settings);
  player.tap(testing::change(profile::Setting::coach));
  player.tap(Action::back);
  player.play_round(1);
  player.wait(400);
  EXPECT_TRUE(player.game.frame().guide.path.empty());
}

/// Joins and flies one round in which each player presses at the ticks of their run.
void play_together(Player& player, const std::vector<replay::Run>& runs, auto press) {
  const int players = static_cast<int>(runs.size());
  if (player.game.state() == State::over) {
    player.wait(1500);
    player.tap(Action::flap);
  }
  for (int index = 0; player.game.state() == State::ready && index < players; ++index) press(index);
  while (player.game.state() == State::playing) {
    const int tick = player.world().tick;
    int flapping = 0;
    for (int index = 0; index < players; ++index) {
      if (tick == 0 || !std::ranges::binary_search(runs[index].flaps, tick)) continue;
      press(index);
      ++flapping;
    }
    if (flapping == 0) player.frame(4 * ui::millisecond);
  }
}

TEST(Together, EachButtonFliesItsOwnBirdTheLastWinsAndTheRecordsStayAsTheyAre) {
  static constexpr std::array keys{Key::letter_a, Key::letter_l, Key::letter_b, Key::up};
  for (const ui::Device device : {ui::Device::keyboard, ui::Device::gamepad, ui::Device::touch}) {
    Player player;
    player.set(&HostConfig::players, 4);
    const auto press = [&](int index) {
      if (device == ui::Device::touch)
        player.touch({index * 72 + 36, 100});
      else
        player.press(device == ui::Device::keyboard ? keys[index] : Key::confirm, device, index);
    };
    for (const sim::Seed seed : {7, 8}) {
      std::vector<replay::Run> runs;
      for (const int second_flap : {20, 30, 60, 40})
        runs.push_back(replay::fly({.course = {.seed = seed}, .flaps = {0, second_flap}}));
      player.events.clear();
      play_together(player, runs, press);
      const std::vector<RoundOver> results = player.all<RoundOver>();
      ASSERT_EQ(results.size(), 4);
      for (int index = 0; index < 4; ++index) {
        EXPECT_EQ(results[index].player, index + 1);
        EXPECT_EQ(results[index].run, runs[index]);
      }
    }
    EXPECT_TRUE(player.heard("Player 3 wins!"));
    EXPECT_EQ(player.game.session().series.wins(), (std::array{0, 0, 2, 0}));
    EXPECT_EQ(player.own_storage, "");
  }
}

TEST(Together, TheRoundWaitsForEveryoneAndTwoWhoFallTogetherTie) {
  Player player;
  player.pick_card({Action::players});
  player.choose(Key::letter_a);
  player.choose(Key::letter_a);
  player.choose();
  EXPECT_EQ(player.game.state(), State::ready);
  player.choose(Key::letter_l);
  player.wait_for(State::over);
  EXPECT_TRUE(player.heard("A tie"));
  player.wait(1500);
  player.press(Key::letter_a);
  EXPECT_EQ(player.game.state(), State::over) << "a player's own key must not skip the result";
  player.tap(Action::leave_race);
  player.choose(Key::escape);
  EXPECT_TRUE(player.control({Action::open_cards}));
}

}  // namespace
}  // namespace wingbeat::game
