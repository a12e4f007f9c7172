// Keeping and sending courses, as a player does it.
#include <gtest/gtest.h>

#include "editor/draft.hpp"
#include "pilot/course_proof.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"
#include "tests/support/editing.hpp"

namespace wingbeat::game {
namespace {

using namespace testing;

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
  player.tap("Tools");
  player.look();
  testing::tap_in_world(player, {206, 60});
  player.tap("Delete");
  ASSERT_EQ(stored(player).size(), 2);
  EXPECT_EQ(stored(player)[0].course.made->obstacles().size(), 2);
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

TEST(MyCourses, ShowsEveryCourseHoweverManyWereMerged) {
  constexpr int count = 300;
  Player player;
  for (int index = 0; index < count; ++index) {
    profile::Profile other_device(index + 1);
    sim::Course course = sim::make_course(0, {{{0, 300 + index, 100, 260, sim::Layout::pair}}});
    course.name = sim::CourseName{};
    other_device.library().keep(course, {index});
    player.game.load_records(other_device.records_file());
  }
  player.collect();
  open_new_course(player);
  player.tap("Windy Stairs 1");
  EXPECT_EQ(player.art<ui::CoursePicture>().course, stored(player).at(count - 1).course);
}

TEST(CourseLink, AHostThatFixesTheCourseClosesTheEditor) {
  Player player;
  open_new_course(player);
  player.set(&HostConfig::fixed_course, true);
  EXPECT_EQ(player.game.state(), State::ready);
  EXPECT_FALSE(player.control("Ways to play"));
}

}  // namespace
}  // namespace wingbeat::game
