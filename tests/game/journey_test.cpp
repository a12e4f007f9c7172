#include "sim/journey.hpp"

#include <gtest/gtest.h>

#include "pilot/course_proof.hpp"
#include "replay/course_code.hpp"
#include "sim/seeds.hpp"
#include "tests/support/made_courses.hpp"
#include "tests/support/player.hpp"
#include "tests/support/stars.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;

void finish(Player& player) {
  player.look();
  player.fly(pilot::prove_course(player.game.course()).flight);
  player.wait_for(State::over);
}

std::vector<int> open_courses(const Player& player) {
  std::vector<int> open;
  for (const ui::Widget& widget : player.game.widgets()) {
    if (const auto* stop = std::get_if<ui::MapStop>(&widget.art); stop && widget.on)
      open.push_back(stop->number);
  }
  return open;
}

TEST(Journey, EachFinishLeadsStraightToTheNextUpToTheEndingByKeyAndByTouch) {
  for (const bool by_touch : {false, true}) {
    Player player;
    player.pick_card("Journey");
    for (int index = 0; index < sim::journey_length; ++index) {
      if (by_touch)
        player.tap(index == 0 ? "1. Wide Gates" : "Next course");
      else
        player.choose(ui::Key::space);
      ASSERT_EQ(player.game.course(), sim::journey()[index]);
      EXPECT_EQ(player.scene().look.trail, index < 2 ? 0 : index < 8 ? 1 : index < 16 ? 2 : 3);
      finish(player);
      ASSERT_EQ(player.art<ui::Stars>().won, 3) << index;
    }
    EXPECT_TRUE(player.read("Journey's end!"));
    Player later(testing::usual_config(1), player.storage);
    later.tap("Ways to play");
    EXPECT_EQ(later.read("Journey"), "Stars 72");
  }
}

TEST(Journey, TwoUnfinishedCoursesAreAlwaysOpenAndALockedOneSaysWhy) {
  Player player;
  player.pick_card("Journey");
  EXPECT_EQ(open_courses(player), (std::vector{1, 2}));
  player.tap("3. The Dive");
  EXPECT_TRUE(player.heard("Finish an earlier course first."));
  player.tap("2. Upstairs");
  finish(player);
  player.tap("Map");
  EXPECT_EQ(open_courses(player), (std::vector{1, 2, 3}));
}

TEST(Journey, EndsWithTheLastCourseThatWasMissingAndOnlyOnce) {
  std::string storage = testing::save_with_stars(1, sim::journey_length - 1);
  Player player(testing::usual_config(), &storage);
  player.pick_card("Journey");
  player.tap("Cranes");
  player.tap("24. The Storm");
  finish(player);
  EXPECT_EQ(player.label_of(ui::Role::heading), "Finished!");
  player.tap("Next course");
  ASSERT_EQ(player.game.course(), sim::journey().front());
  finish(player);
  EXPECT_EQ(player.label_of(ui::Role::heading), "Journey's end!");
  player.tap("Try again");
  finish(player);
  EXPECT_EQ(player.label_of(ui::Role::heading), "Finished!");
}

TEST(WildSkies, OpensWithTheFourthFinishAndLeadsToAnEndingOfItsOwn) {
  std::string storage = testing::save_with_stars(0, 3);
  Player player(testing::usual_config(), &storage);
  player.pick_card("Journey");
  player.tap("Wild Skies");
  EXPECT_EQ(open_courses(player), std::vector<int>{});
  player.tap("1. Updraught");
  EXPECT_TRUE(player.heard("Finish 1 more course to fly here."));
  player.choose();
  finish(player);
  player.tap("New: Wild Skies!");
  EXPECT_EQ(player.game.course(), sim::wild_skies().front());
  player.pick_card("Journey");
  EXPECT_EQ(open_courses(player), (std::vector{1, 2}));
  for (const sim::Course& course : sim::wild_skies()) {
    player.choose();
    ASSERT_EQ(player.game.course(), course);
    finish(player);
    ASSERT_EQ(player.art<ui::Stars>().won, 3);
    EXPECT_FALSE(player.read("New: Wild Skies!"));
  }
  EXPECT_EQ(player.label_of(ui::Role::heading), "Skies tamed!");
  Player later(testing::usual_config(1), &storage);
  later.pick_card("Journey");
  EXPECT_EQ(later.read("Wild Skies"), "Stars 24/24");
}

TEST(WildSkies, EachZoneIsHeardAsTheBirdEntersItAndCalmAirAsItLeaves) {
  Player player;
  player.game.open(replay::encode_course(sim::wild_skies().back()));
  finish(player);
  using enum present::Cue;
  std::vector<present::Cue> heard;
  for (const Sound& sound : player.all<Sound>()) {
    if (sound.cue >= flip) heard.push_back(sound.cue);
  }
  EXPECT_EQ(heard, (std::vector{lift, sink, fast, calm, flip, slow, calm, flip, fast, calm}));
}

TEST(WildSkies, ACourseSaysWhatItsZoneDoesBeforeTheFirstFlapAndItsPauseLeadsToTheMap) {
  Player player;
  player.game.request_course(sim::wild_skies()[2]);
  // First as a link opens it, and then on its start screen.
  for (int round = 0; round < 2; ++round) {
    player.game.restart();
    EXPECT_TRUE(player.read("In the violet zone you fall upwards"));
    player.choose();
  }
  player.tap("Pause");
  player.tap("Map");
  EXPECT_TRUE(player.showing<ui::MapStop>());
}

TEST(Finish, ShowsTheFlapsAndTheBestWhichFewerFlapsBeat) {
  const sim::Course course = sim::make_course(0, {{{0, 300, 20, 380, sim::Layout::pair}}});
  Player player;
  const auto finish_with = [&](Player& who, std::vector<std::int32_t> flaps) {
    who.look();
    who.fly({.course = course, .flaps = std::move(flaps)});
    who.wait_for(State::over);
  };
  player.game.open(replay::encode_course(course));
  finish_with(player, {0, 70, 140, 210, 280, 350});
  EXPECT_EQ(player.read("This flight"), "6 flaps");
  player.choose();
  finish_with(player, {0, 80, 160, 240, 320});
  EXPECT_EQ(player.read("This flight"), "5 flaps");
  EXPECT_TRUE(player.read("New best!"));

  Player later(testing::usual_config(1), player.storage);
  later.game.request_course(course);
  later.game.restart();
  finish_with(later, {0, 70, 140, 210, 280, 350});
  EXPECT_EQ(later.read("This flight"), "6 flaps");
  EXPECT_EQ(later.read("Best"), "5 flaps");
  EXPECT_FALSE(later.read("New best!"));
}

TEST(Journey, SlowedPlayEarnsStarsThatAreMarked) {
  std::string storage = "wingbeat-save 2\nspeed 70\nend\n";
  Player player(testing::usual_config(), &storage);
  player.pick_card("Journey");
  EXPECT_FALSE(player.read("Blue stars: won at a lower speed"));
  player.choose();
  finish(player);
  EXPECT_TRUE(player.read("Blue stars: won at a lower speed"));
  player.tap("Map");
  EXPECT_EQ(player.art<ui::MapStop>().stars.slowed, 3);
  EXPECT_TRUE(player.read("Blue stars: won at a lower speed"));
}

TEST(Journey, IsOfferedAfterANewPlayersThirdRoundWithoutAPoint) {
  Player player;
  for (int round = 1; round <= 3; ++round) {
    player.look();
    player.play_round(0);
    EXPECT_EQ(player.read("Try an easier course").has_value(), round == 3);
    if (round < 3) player.choose();
  }
  player.tap("Try an easier course");
  EXPECT_EQ(player.game.course(), sim::journey().front());
}

TEST(MadeCourse, IsProvedBeforeItIsFlownWhereverItComesFrom) {
  const sim::Course shut = sim::make_course(0, {{{0, 300, 190, 210, sim::Layout::pair}}});
  const std::string run = replay::encode(replay::fly({.course = shut}));
  Player player;
  EXPECT_EQ(player.game.open(replay::encode_course(shut)), replay::Fault::impossible_course);
  EXPECT_EQ(player.game.open(run), replay::Fault::impossible_course);
  EXPECT_EQ(player.game.watch(run), replay::Fault::impossible_course);
  EXPECT_TRUE(player.read("That course is too tight."));
  EXPECT_EQ(player.game.course().seed, 7);
}

TEST(MadeCourse, HasItsOwnBestAndGhostAndGivesNoMedal) {
  Player player;
  ASSERT_EQ(player.game.open("Try mine: " + replay::encode_course(testing::three_gates())),
            replay::Fault::none);
  finish(player);
  EXPECT_EQ(player.all<RoundOver>().at(0).run.result.cause, sim::Cause::finish);
  EXPECT_EQ(player.read("New best!"), "5");
  player.choose();
  EXPECT_EQ(player.read("Score to beat"), "5");
  player.pick_card("Classic");
  EXPECT_EQ(player.best(), 0);
}

TEST(Daily, ItsShareSaysTheDateTheModeTheScoreAndTheTries) {
  Player player;
  player.pick_card("Daily course");
  for (const int score : {1, 4}) {
    player.look();
    player.play_round(score);
    if (score == 1) player.choose();
  }
  player.tap("Share");
  const Share share = player.all<Share>().at(0);
  EXPECT_EQ(share.text(),
            "Wingbeat: Daily course of 25 Dec 2026\nClassic, score 4\nIn 2 tries\n" + share.link);
}

TEST(Daily, ALinkFromAnotherDaySaysWhichAndOffersTodays) {
  Player player;
  player.game.open(replay::encode(testing::run_to(2, sim::daily_seed(testing::some_day - 1))));
  EXPECT_TRUE(player.read("Daily course of 24 Dec 2026"));
  player.tap("Fly today's course");
  EXPECT_EQ(player.game.course().seed, sim::daily_seed(testing::some_day));
}

TEST(Daily, TryingAgainAfterMidnightGivesTheNewDaysCourseAndSaysSo) {
  Player player;
  player.pick_card("Daily course");
  player.look();
  player.play_round(1);
  player.set(&HostConfig::date, testing::date_on(testing::some_day + 1));
  EXPECT_TRUE(player.read("Daily course of 25 Dec 2026"));
  player.choose();
  EXPECT_EQ(player.game.course().seed, sim::daily_seed(testing::some_day + 1));
  EXPECT_TRUE(player.heard("A new day"));
}

}  // namespace
}  // namespace wingbeat::game
