#include <regex>
#include <set>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using ui::Key;

std::string code_to(int score, sim::Seed seed = 7, int speed = replay::full_speed) {
  return replay::encode(run_to(score, seed, 0, speed));
}

TEST(OwnGhost, ARetryRacesTheBestRunOnThatCourseWithoutChangingTheRun) {
  Player player;
  player.play_round(3);
  player.tap("Same course");
  player.play_round(1);
  player.tap("Same course");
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
  player.tap("Same course");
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
  ASSERT_TRUE(player.control("Watch"));
  player.tap("Watch");
  EXPECT_EQ(player.game.state(), State::watching);
  EXPECT_EQ(player.game.round().run().result.score, 5);
  player.choose(Key::escape);
  EXPECT_EQ(player.read("Score to beat"), "5");
}

TEST(Challenge, ExplainsItselfAndSaysThatARunWasSlowed) {
  Player player({.first_seed = 1});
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
  const Point answer = player.place_of("Send your answer");
  ASSERT_TRUE(player.read("Send your answer"));
  player.tap("Send your answer");
  EXPECT_EQ(player.place_of("Send your answer"), answer) << "a second click must find the same button";
  ASSERT_EQ(player.all<Share>().size(), 1);
  EXPECT_EQ(player.all<Share>()[0].text(), "You scored 3 in Wingbeat, and I scored 6. " + code_to(6));

  player.choose();
  EXPECT_EQ(player.read("Score to beat"), "3") << "the player's better run must not take the rival's place";
  player.press();
  player.press(Key::restart);
  EXPECT_EQ(player.read("Score to beat"), "3");
  player.tap("Leave race");
  EXPECT_TRUE(player.scene().ghosts.empty());
  player.game.race(code_to(3));
  EXPECT_EQ(player.read("Score to beat"), "3");
}

TEST(Challenge, ABadReplaySaysWhyAndBothThatAndTheNextScreenAreHeard) {
  replay::Run boast = run_to(1);
  boast.result.score = 99;
  Player player;
  EXPECT_EQ(player.game.race("hello"), replay::Fault::no_code);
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
  player.pick_card("Cranes");
  player.game.race(replay::encode(run_to(3, 99, 1)));
  player.play_round(1);
  player.tap("Leave race");
  EXPECT_FALSE(player.game.racing());
  EXPECT_EQ(player.game.course(), (sim::Course{2, 7}));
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
  EXPECT_TRUE(player.control("Leave race"));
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

TEST(Flock, NamesAndLeavesOutARunOfAnotherCourseWhereverItStands) {
  for (int stray = 1; stray <= 3; ++stray) {
    std::string list;
    for (int line = 1; line <= 3; ++line) list += code_to(line, line == stray ? 4 : 3) + "\n";
    Player player;
    EXPECT_EQ(player.game.race(list), replay::Fault::none);
    EXPECT_TRUE(player.read("The replay in line " + std::to_string(stray) + " is of another course."));
    EXPECT_EQ(player.game.course().seed, 3);
    EXPECT_EQ(player.game.round().flock().size(), 2);
  }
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
    player.game.activate(widgets[random.between(0, static_cast<int>(widgets.size()) - 1)].id, player.now);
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

}  // namespace
}  // namespace wingbeat::game
