#include <gtest/gtest.h>

#include "replay/course_code.hpp"
#include "tests/support/made_courses.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;

constexpr std::string_view checking = "Checking the course";

/// Too long to check in a moment. The check works backwards, so it comes to the first gap last. Each test
/// takes another gap, as the program remembers its answers.
sim::Course long_course(int first_gap) {
  testing::Lists course;
  for (int index = 0; index < 25; ++index)
    course.obstacles.push_back(
        {index, 200 + 1000 * index, 100, index == 0 ? 100 + first_gap : 350, sim::Layout::pair});
  return sim::make_course(1, course);
}

bool says(const Player& player, std::string_view words) {
  return player.find([&](const ui::Widget& widget) { return widget.label == words; }) != nullptr;
}

TEST(LongCourse, SaysThatItIsBeingCheckedAndIsFlownOnlyAfterThatAndCheckedOnlyOnce) {
  const std::string code = replay::encode_course(long_course(250));
  Player player;
  EXPECT_EQ(player.game.open(code), replay::Fault::none);
  EXPECT_TRUE(says(player, checking));
  player.frame(2000 * ui::millisecond);
  player.game.flap(player.now);
  player.press(ui::Key::space);
  ASSERT_TRUE(says(player, checking));
  EXPECT_TRUE(player.game.round().waiting());
  EXPECT_TRUE(player.game.animating());
  player.wait(1000);
  EXPECT_FALSE(says(player, checking));
  EXPECT_EQ(player.game.course(), long_course(250));
  player.choose();
  EXPECT_FALSE(player.game.round().waiting());

  Player second;
  second.game.open(code);
  EXPECT_FALSE(says(second, checking));
}

TEST(LongCourse, ThatTurnsOutImpossibleIsRefusedHoweverItCame) {
  for (int way = 0; way < 3; ++way) {
    SCOPED_TRACE(way);
    const sim::Course course = long_course(20 + way);
    const std::string run = replay::encode(replay::fly({.course = course}));
    Player player;
    if (way == 0) player.game.open(replay::encode_course(course));
    if (way == 1) player.game.open(run);
    if (way == 2) player.game.watch(run);
    ASSERT_TRUE(says(player, checking));
    player.wait(1000);
    EXPECT_TRUE(says(player, "That course is too tight."));
    EXPECT_FALSE(player.game.course().made);
    EXPECT_FALSE(player.game.racing());
    EXPECT_EQ(player.game.state(), State::ready);
    EXPECT_EQ(player.game.open(run), replay::Fault::impossible_course);
  }
}

}  // namespace
}  // namespace wingbeat::game
