// The whole game as it will be once its rules have changed.
#include <gtest/gtest.h>

#include "sim/masks.hpp"
#include "tests/support/player.hpp"

/// The linker takes this in place of src/sim/rulesets.cpp.
std::span<const wingbeat::sim::Ruleset> wingbeat::sim::rulesets() {
  static constexpr auto heavier = [] {
    auto changed = modes;
    changed[0].gravity = per_second_squared<1080>;
    return changed;
  }();
  static constexpr std::array table{Ruleset{1, modes, masks}, Ruleset{2, heavier, masks}};
  return table;
}

namespace wingbeat::game {
namespace {

using testing::Player;

constexpr const char* code_of_first_release = "wbrunh1110ywm200kg113hyf0vqmqrs";

TEST(SecondRuleset, OldAndNewCodesVerifySideBySide) {
  const replay::Verdict old = replay::verify(code_of_first_release);
  ASSERT_EQ(old.fault, replay::Fault::none);
  EXPECT_EQ(old.run.course.ruleset->version, 1);
  EXPECT_EQ(old.run.result.ticks, 259);
  EXPECT_EQ(replay::encode(old.run), code_of_first_release);

  const replay::Verdict fresh =
      replay::verify(replay::encode(replay::fly({.course = {.seed = 4711}, .flaps = old.run.flaps})));
  ASSERT_EQ(fresh.fault, replay::Fault::none);
  EXPECT_EQ(fresh.run.course.ruleset->version, 2);
  EXPECT_LT(fresh.run.result.ticks, 259);
}

TEST(SecondRuleset, OldRecordsAreKeptApartAndCanStillBeSeen) {
  std::string storage = "wingbeat-save 1\nrounds 0 1 0 0 0\nscore 12 2000 5 100 classic\nend\n";
  Player player(testing::usual_config(), &storage);
  EXPECT_EQ(player.best(), 0);
  player.play_round(3);

  Player later(testing::usual_config(1), &storage);
  EXPECT_EQ(later.best(), 3);
  later.tap("Records");
  EXPECT_EQ(later.read("1."), "3");
  later.tap("Rules");
  EXPECT_EQ(later.read("Rules"), "1");
  EXPECT_EQ(later.read("1."), "12");
  EXPECT_EQ(later.read("Bronze"), "1");
}

TEST(SecondRuleset, AnOldChallengeIsRacedByItsOwnRules) {
  Player player;
  player.game.race(code_of_first_release);
  player.fly(replay::decode(code_of_first_release).run);
  EXPECT_EQ(replay::encode(player.last_run()), code_of_first_release);
  player.wait_for(State::over);
  player.tap("Leave race");
  EXPECT_EQ(player.game.round().run().course.ruleset->version, 2);
}

}  // namespace
}  // namespace wingbeat::game
