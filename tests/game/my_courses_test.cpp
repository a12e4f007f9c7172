// Names, versions, lists of courses, and who won.
#include <gtest/gtest.h>

#include "pilot/course_proof.hpp"
#include "replay/course_code.hpp"
#include "replay/flight.hpp"
#include "tests/support/made_courses.hpp"
#include "tests/support/player.hpp"
#include "text/names.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using testing::usual_config;
using Names = std::vector<std::string>;

constexpr std::string_view too_tight = "wbcoursej2110414enh6g7568c1m1r5g38546c82ahfg21t70xm";

/// "Windy Stairs", "Sunny Stairs" or "Misty Stairs".
sim::Course stairs(int number) {
  sim::Course course = testing::three_gates(static_cast<sim::Mode>(number));
  course.name = {number, 0};
  return course;
}

/// A save with a draft of the player's own.
std::string save_with(const sim::Course& course) {
  return "wingbeat-save 4\ndevice 5\ndraft 29969300 " + replay::encode_course(course) + "\nend\n";
}

Names cards_of(const Player& player) {
  Names names;
  for (const ui::Widget& widget : player.game.widgets()) {
    if (widget.is_control() && widget.shows<ui::CoursePicture>()) names.push_back(widget.label);
  }
  return names;
}

Names cards_after_restart(std::string storage) {
  Player player(usual_config(9), &storage);
  player.pick_card("Make a course");
  return cards_of(player);
}

void open_own(Player& player, std::string_view name) {
  player.pick_card("Make a course");
  player.tap(name);
}

void edit(Player& player) { player.tap("Dragonfly"); }

std::string last_message(const Player& player) { return player.all<Share>().back().text(); }

void finish(Player& player) {
  player.look();
  player.fly(pilot::prove_course(player.game.course()).flight);
  player.wait_for(State::over);
}

TEST(Names, TheMakersChoiceStaysThroughEditsAndIsReadInAFriendsLanguage) {
  std::string storage = save_with(stairs(0));
  Player maker(usual_config(), &storage);
  open_own(maker, "Windy Stairs");
  for (const char* label : {"Name", "First word", "Second word", "Done", "Change"}) maker.tap(label);
  edit(maker);
  EXPECT_EQ(cards_after_restart(storage), Names{"Sunny Tunnel"});
  maker.game.restart();
  open_own(maker, "Sunny Tunnel");
  maker.tap("Share");

  Player friend_of_maker(usual_config(1));
  friend_of_maker.set(&HostConfig::language, text::find_language("de"));
  friend_of_maker.game.open(last_message(maker));
  EXPECT_TRUE(friend_of_maker.read(text::course_name(friend_of_maker.language(), {1, 1})));
  EXPECT_FALSE(friend_of_maker.read("Sunny Tunnel"));
}

TEST(Names, ANewCourseCanBeNamedInTheEditorBeforeItsFirstEdit) {
  Player player;
  player.pick_card("Make a course");
  for (const char* label : {"More", "Name", "Surprise me"}) player.tap(label);
  const std::string name =
      player.read("First word").value_or("") + " " + player.read("Second word").value_or("");
  for (const char* label : {"Done", "Back", "Tools"}) player.tap(label);
  edit(player);
  EXPECT_EQ(cards_after_restart(*player.storage), Names{name});
}

TEST(Versions, ChangingACourseThatWasSentOrFlownKeepsItAndItsBest) {
  for (const bool flown : {false, true}) {
    std::string storage = save_with(stairs(0));
    Player player(usual_config(), &storage);
    open_own(player, "Windy Stairs");
    player.tap(flown ? "Play" : "Share");
    if (flown) finish(player);
    player.game.restart();
    open_own(player, "Windy Stairs");
    player.tap("Change");
    edit(player);
    edit(player);

    Player later(usual_config(1), &storage);
    later.pick_card("Make a course");
    ASSERT_EQ(cards_of(later), (Names{"Windy Stairs 2", "Windy Stairs 1"}));
    EXPECT_EQ(later.read("Windy Stairs 1"), flown ? "Best 5/5" : "Best 0/5");
    EXPECT_EQ(later.read("Windy Stairs 2"), "Best 0/7");
    EXPECT_EQ(later.control("Windy Stairs 1")->note, "25 Dec 2026");
  }
}

TEST(MyCourses, DeletionsAreUndoneFromTheLast) {
  Player player;
  player.game.open(replay::encode_course(stairs(0)) + " " + replay::encode_course(stairs(1)));
  for (const char* label : {"Keep all", "Back"}) player.tap(label);
  open_own(player, "Windy Stairs");
  for (const char* label : {"Delete", "Sunny Stairs", "Delete"}) player.tap(label);
  EXPECT_EQ(cards_after_restart(*player.storage), Names{});
  player.tap("Undo the deletion");
  EXPECT_EQ(cards_of(player), Names{"Sunny Stairs"});
  player.tap("Undo the deletion");
  EXPECT_FALSE(player.control("Undo the deletion"));
  EXPECT_EQ(cards_after_restart(*player.storage), (Names{"Windy Stairs", "Sunny Stairs"}));
}

TEST(MyCourses, ACardSaysThatItsCourseIsTooTightAndWhere) {
  const sim::Course course = replay::decode_course(too_tight).course;
  std::string storage = save_with(course);
  Player player(usual_config(), &storage);
  player.pick_card("Make a course");
  player.look();
  EXPECT_EQ(player.showing<ui::CoursePicture>()->value, "Too tight");
  EXPECT_NEAR(player.art<ui::CoursePicture>().fault_x.value_or(0), course.made->obstacles()[0].x + 26, 1);
}

TEST(MyCourses, WithFullStorageTheCourseIsSaidNotToBeSavedUntilItIs) {
  std::string storage = save_with(stairs(0));
  Player player(usual_config(), &storage);
  player.writable = false;
  open_own(player, "Windy Stairs");
  player.tap("Change");
  edit(player);
  player.wait(6000);
  EXPECT_TRUE(player.read("This course is not saved."));
  player.tap("Back");
  EXPECT_EQ(player.read("Windy Stairs"), "Not saved");
  player.writable = true;
  player.sync();
  EXPECT_EQ(player.read("Windy Stairs"), "Best 0/6");
}

TEST(MyCourses, ACourseThatWasRacedIsKeptHoweverManyThereAre) {
  Player player;
  std::string many;
  for (int index = 0; index < 70; ++index)
    many +=
        replay::encode_course(sim::make_course(0, std::vector<sim::Obstacle>{{0, 300 + index, 100, 260}})) +
        "\n";
  player.game.open(many);
  player.tap("Keep all");
  const auto code_of = [](int flap) { return replay::encode(replay::fly({stairs(0), 100, {0, flap}})); };
  player.game.open(code_of(30) + "\n" + code_of(40));
  ASSERT_EQ(player.game.round().flock().size(), 2);
  player.choose();
  EXPECT_EQ(cards_after_restart(*player.storage).front(), "Windy Stairs");
}

TEST(CourseList, SeveralAreSentInOneLinkAndPlayedInThatOrder) {
  Player maker;
  maker.set(&HostConfig::share_url, "https://example.org/");
  maker.game.open(replay::encode_course(stairs(0)) + replay::encode_course(stairs(1)) +
                  replay::encode_course(stairs(2)));
  for (const char* label : {"Keep all", "Back"}) maker.tap(label);
  maker.pick_card("Make a course");
  for (const char* label : {"Send several", "Misty Stairs", "Windy Stairs", "Share"}) maker.tap(label);
  EXPECT_TRUE(last_message(maker).starts_with(
      "Can you finish these Wingbeat courses? Misty Stairs, Windy Stairs https://example.org/#course="));

  Player pupil(usual_config(1));
  pupil.game.open(last_message(maker));
  EXPECT_EQ(cards_of(pupil), (Names{"Misty Stairs", "Windy Stairs"}));
  for (const auto& [button, number] : {std::pair{"Play in order", 2}, {"Next course", 0}}) {
    pupil.tap(button);
    pupil.tap("Play");
    ASSERT_EQ(pupil.game.course(), stairs(number));
    finish(pupil);
  }
  EXPECT_FALSE(pupil.control("Next course"));
  EXPECT_EQ(cards_after_restart(*pupil.storage).size(), 2);
}

TEST(CourseList, OneThatIsTooTightCannotBeChosenForSending) {
  sim::Course tight = replay::decode_course(too_tight).course;
  tight.name = stairs(1).name;
  std::string storage = save_with(tight);
  Player maker(usual_config(), &storage);
  maker.game.open(replay::encode_course(stairs(0)));
  maker.choose();
  maker.game.restart();
  maker.pick_card("Make a course");
  for (const char* label : {"Send several", "Sunny Stairs", "Windy Stairs", "Share"}) maker.tap(label);
  EXPECT_TRUE(maker.heard("This course is still too tight."));
  EXPECT_EQ(replay::find_courses(last_message(maker)).courses, std::vector{stairs(0)});
}

TEST(CourseList, AClassesMessagesOpenTogetherAndADamagedOneIsMentioned) {
  Player teacher;
  teacher.game.open("Ann: " + replay::encode(pilot::prove_course(stairs(0)).flight) +
                    "\nBo: " + replay::encode_course(stairs(1)) +
                    "\nCy: " + replay::encode_course(stairs(2)).substr(0, 30));
  teacher.collect();
  EXPECT_EQ(cards_of(teacher).size(), 2);
  EXPECT_TRUE(teacher.heard("Some of the courses cannot be read"));
}

TEST(WhoWon, AnAnswerOpensOnBothResultsAlsoAfterOtherRoundsAndARestart) {
  for (const auto& [answer, verdict] : {std::pair{2, "You won!"}, {3, "A tie"}, {4, "You lost"}}) {
    Player sender;
    sender.play_round(3);
    sender.tap("Share");
    sender.choose();
    sender.play_round(5);
    Player friend_of_sender(usual_config(1));
    friend_of_sender.game.open(last_message(sender));
    EXPECT_TRUE(friend_of_sender.read("Race a friend"));

    Player later(usual_config(2), sender.storage);
    replay::Run run = run_to(answer);
    run.speed = 90;
    later.game.open(replay::encode(run));
    EXPECT_EQ(later.label_of(ui::Role::heading), verdict);
    EXPECT_EQ(later.read("You"), "3");
    EXPECT_EQ(later.read("Friend"), std::to_string(answer));
    later.game.open(last_message(sender));
    EXPECT_TRUE(later.read("The pale bird is the run that you sent."));
  }
}

TEST(WhoWon, AFriendWhoScoresNothingCanStillAnswer) {
  Player sender;
  sender.play_round(3);
  sender.tap("Share");
  Player beginner(usual_config(1));
  beginner.game.open(last_message(sender));
  beginner.choose();
  beginner.wait_for(State::over);
  beginner.tap("Send your answer");
  sender.game.open(last_message(beginner));
  EXPECT_EQ(sender.label_of(ui::Role::heading), "You won!");
  EXPECT_EQ(sender.read("Friend"), "0");
}

TEST(WhoWon, AnAnswerIsTheBestTry) {
  Player player;
  player.game.open(replay::encode(run_to(5)));
  player.look();
  player.play_round(4);
  player.tap("Try again");
  player.look();
  player.play_round(1);
  player.tap("Send your answer");
  EXPECT_EQ(replay::verify(last_message(player)).run.result.score, 4);
}

TEST(WhoWon, BothSeeItThoughTheFriendGotOnlyTheCourse) {
  std::string storage = save_with(stairs(0));
  Player maker(usual_config(), &storage);
  open_own(maker, "Windy Stairs");
  maker.tap("Share");
  Player rival(usual_config(1));
  rival.game.open(last_message(maker));
  finish(rival);
  rival.tap("Share");

  // The maker crashes in a try, and sends that to someone else.
  for (const char* label : {"Change", "Try"}) maker.tap(label);
  maker.look();
  maker.fly(pilot::fly_to(1, {.course = stairs(0)}, [](int) {}));
  maker.wait_for(State::over);
  maker.tap("Share");

  maker.game.open(last_message(rival));
  EXPECT_EQ(maker.label_of(ui::Role::heading), "You lost");
  // A phone held sideways has the least room for it.
  maker.game.resize({{1334, 662}, 200, true});
  maker.tap("Send the result");
  rival.game.open(last_message(maker));
  EXPECT_EQ(rival.label_of(ui::Role::heading), "You won!");
}

TEST(WhoWon, AMakersFlightFromTheEditorMeetsTheAnswerAndIsTheBest) {
  std::string storage = save_with(stairs(0));
  Player maker(usual_config(), &storage);
  open_own(maker, "Windy Stairs");
  for (const char* label : {"Change", "Try"}) maker.tap(label);
  finish(maker);
  maker.tap("Share");

  Player rival(usual_config(1));
  rival.game.open(last_message(maker));
  rival.look();
  EXPECT_TRUE(rival.read("Windy Stairs"));
  EXPECT_EQ(rival.art<ui::CoursePicture>().course, stairs(0));
  EXPECT_TRUE(rival.read("Difficulty").value_or("-").front() != '-');
  rival.fly(pilot::fly_to(1, {.course = stairs(0)}, [](int) {}));
  rival.wait_for(State::over);
  rival.tap("Send your answer");

  Player later(usual_config(2), &storage);
  later.game.open(last_message(rival));
  EXPECT_EQ(later.label_of(ui::Role::heading), "You won!");
  EXPECT_EQ(later.read("You"), "5");
  later.tap("This course");
  EXPECT_EQ(later.read("Best"), "5/5");
}

TEST(WhoWon, ASlowedFlightFromTheEditorIsSentWithItsSpeed) {
  std::string storage = save_with(stairs(0));
  storage.insert(storage.find("draft"), "speed 90\n");
  Player maker(usual_config(), &storage);
  open_own(maker, "Windy Stairs");
  for (const char* label : {"Change", "Try"}) maker.tap(label);
  finish(maker);
  maker.tap("Share");
  EXPECT_EQ(replay::verify(last_message(maker)).run.speed, 90);
}

/// Two finishes of `stairs(0)` with every point, that with fewer flaps first.
std::pair<replay::Run, replay::Run> two_finishes() {
  const replay::Run fewer = pilot::prove_course(stairs(0)).flight;
  replay::Run more = fewer;
  more.flaps.push_back(fewer.result.ticks - 4);
  return {fewer, replay::fly(more)};
}

TEST(WhoWon, FewerFlapsWinARaceAndMakeANewBest) {
  const auto [fewer, more] = two_finishes();
  Player player;
  player.game.open(replay::encode(more));
  player.look();
  player.fly(more);
  player.wait_for(State::over);
  EXPECT_EQ(player.label_of(ui::Role::heading), "A tie");
  for (const bool is_best : {true, false}) {
    player.tap("Try again");
    finish(player);
    EXPECT_EQ(player.label_of(ui::Role::heading), "You won!");
    EXPECT_EQ(player.read("Fewer flaps win"),
              std::to_string(fewer.flaps.size()) + " : " + std::to_string(more.flaps.size()));
    EXPECT_EQ(player.game.session().scorekeeper.new_best(), is_best);
  }
  const Player later(usual_config(1), player.storage);
  EXPECT_EQ(later.game.session().profile.records().best_on(stairs(0), 100).flaps, std::ssize(fewer.flaps));
}

}  // namespace
}  // namespace wingbeat::game
