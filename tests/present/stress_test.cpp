// A restless user. WINGBEAT_STRESS_MINUTES sets how much game time it spends.
#include <cstdlib>
#include <set>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "present/painter.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::present {
namespace {

using game::HostConfig;
using game::State;

void meddle_as_host(testing::Player& player, Random& random, const std::string& code) {
  game::Game& game = player.game;
  const auto flip = [&] { return random.between(0, 1) == 0; };
  switch (random.between(0, 16)) {
    case 0:
      return game.resize(
          {{1 << random.between(0, 13), random.between(1, 4320)}, 100 * random.between(1, 3), flip()});
    case 1:
      return game.pause();
    case 2:
      return game.resume();
    case 3:
      return game.restart();
    case 4:
      game.race(flip() ? code : code.substr(1));
      return;
    case 5:
      game.watch(flip() ? code : "nonsense");
      return;
    case 6:
      return game.leave_race();
    case 7:
      return player.set(&HostConfig::mode, flip() ? std::optional<sim::Mode>(1) : std::nullopt);
    case 8:
      return player.set(&HostConfig::language, text::find_language(flip() ? "zh" : ""));
    case 9:
      return player.set(&HostConfig::date, testing::date_on(testing::some_day + random.between(0, 2)));
    case 10:
      player.writable = flip();
      return player.sync();
    case 11:
      return game.hover(Point{random.between(0, 300), random.between(0, 500)});
    case 12:
      return game.flap(player.now - random.between(0, 50'000));
    case 13:
      return player.set(&HostConfig::players, flip() ? 1 : random.between(1, game::max_players));
    case 14:
      return player.set(&HostConfig::fixed_course, flip());
    case 15:
      player.set(&HostConfig::ghosts,
                 std::vector<present::Ghost>(random.between(0, 3), {replay::decode(code).run, "Ada"}));
      return;
    default:
      return player.frame(random.between(0, 900) * ui::millisecond);
  }
}

void fidget(testing::Player& player, Random& random, const std::string& code) {
  game::Game& game = player.game;
  const auto device = static_cast<ui::Device>(random.between(0, 3));
  const int choice = random.between(0, 9);
  if (choice < 4) {
    player.press(static_cast<ui::Key>(random.between(0, static_cast<int>(ui::Key::letter_b))), device,
                 random.between(0, 4));
  } else if (choice < 6) {
    const Size size = game.viewport().ui_size;
    player.touch({random.between(-9, size.width + 9), random.between(-9, size.height + 9)}, device);
    game.drag({random.between(-9, size.width + 9), 0});
  } else if (choice < 9 && !game.widgets().empty()) {
    game.activate(game.widgets()[random.between(0, static_cast<int>(game.widgets().size()) - 1)].id,
                  player.now);
  } else {
    meddle_as_host(player, random, code);
  }
}

/// From anywhere, Esc and then each player's one button must lead to a new round.
bool can_start_a_round(testing::Player& player) {
  const std::size_t before = player.all<game::RoundStarted>().size();
  const auto started = [&] { return player.all<game::RoundStarted>().size() > before; };
  for (int tries = 0; tries < 20 && !started(); ++tries) {
    player.choose(ui::Key::escape);
    player.look();
    if (player.game.state() == State::over) {
      player.wait(1500);
      player.press(ui::Key::restart);
    }
    for (int gamepad = 0; gamepad < game::max_players; ++gamepad)
      player.press(ui::Key::other, ui::Device::gamepad, gamepad);
    if (player.game.state() == State::playing) player.wait_for(State::over);
  }
  return started();
}

TEST(Stress, RandomUseNeverCrashesSticksOrSpoilsTheSave) {
  const char* minutes = std::getenv("WINGBEAT_STRESS_MINUTES");
  const ui::Microseconds duration = (minutes ? std::stoll(minutes) : 10) * 60'000 * ui::millisecond;
  const std::string code = replay::encode(testing::run_to(3));
  testing::Player player(
      {.date = testing::date_on(testing::some_day), .can_fullscreen = true, .has_share_sheet = true});
  Random random(1);
  Painter painter;
  std::set<State> states;
  for (int turn = 0; player.now < duration; ++turn) {
    states.insert(player.game.state());
    for (int frames = random.between(0, 24); frames > 0; --frames) player.frame(random.between(1, 40'000));
    fidget(player, random, code);
    player.collect();
    if (turn % 8 == 0) {
      const Size size = player.game.viewport().framebuffer_size();
      ASSERT_EQ(std::ssize(painter.paint(player.game.frame())), size.width * size.height);
    }
    if (turn % 50 != 0) continue;
    ASSERT_TRUE(can_start_a_round(player)) << turn;
    profile::Save save;
    ASSERT_EQ(profile::read_save(player.own_storage, save), profile::SaveHealth::ok);
    ASSERT_LE(save.records.rounds(), std::ssize(player.all<game::RoundStarted>()));
  }
  EXPECT_EQ(states.size(), 7);
}

/// Flaps as people do: in bursts, with double taps, with two thumbs anywhere on the glass, and for a while
/// after it should have stopped.
class Thumbs {
 public:
  Thumbs(testing::Player& player, std::uint64_t seed)
      : player_(player), random_(seed), by_touch_(seed % 3 != 0), pace_(random_.between(110, 300)) {}

  void tap() {
    const Size size = player_.game.viewport().ui_size;
    // While the bird flies, nobody flaps on the bar.
    const bool aims = player_.game.round().waiting() ||
                      (player_.game.round().in_flight() && player_.game.state() == State::playing);
    const int top = aims ? size.height / 3 : 0;
    const int bottom = player_.game.round().waiting() ? top : size.height - 1;
    if (by_touch_)
      player_.touch({random_.between(0, size.width - 1), random_.between(top, bottom)});
    else
      player_.press(random_.between(0, 1) == 0 ? ui::Key::space : ui::Key::other);
    const bool second_thumb = random_.between(0, 4) == 0;
    player_.wait(second_thumb ? random_.between(10, 60) : pace_ + random_.between(-40, 40));
  }

 private:
  testing::Player& player_;
  Random random_;
  bool by_touch_;
  int pace_;
};

TEST(Stress, NoPressInABurstChangesASettingOrDiscardsAResult) {
  constexpr std::array displays{ui::Display{}, ui::Display{{780, 1440}, 200, true},
                                ui::Display{{1334, 662}, 200, true}};
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed, 1);
    testing::Player player({.first_seed = seed, .intro = false, .can_fullscreen = true});
    player.game.resize(displays[random.between(0, 2)]);
    Thumbs thumbs(player, seed);
    thumbs.tap();
    const int upset_at = random.between(0, 12);
    for (int taps = 0; player.game.state() == State::playing; ++taps) {
      if (taps == upset_at && seed % 4 == 1) player.game.pause();
      if (taps == upset_at && seed % 4 == 2) player.now += 300 * ui::millisecond;
      if (taps == upset_at && seed % 4 == 3) player.press(ui::Key::pause);
      thumbs.tap();
    }
    const State stopped = player.game.state();
    // After `PressGuard::longest_wait`, the game takes even a burst for meant.
    const ui::Microseconds until = player.now + random.between(1, 1100) * ui::millisecond;
    while (player.now < until) thumbs.tap();

    ASSERT_TRUE(stopped == State::over || stopped == State::paused) << seed;
    ASSERT_EQ(player.game.state(), stopped) << seed;
    ASSERT_EQ(player.game.course().seed, seed);
    ASSERT_TRUE(player.all<game::Share>().empty() && player.all<game::FullscreenToggled>().empty()) << seed;
    ASSERT_FALSE(player.game.config().muted) << seed;
    profile::Save save;
    profile::read_save(player.own_storage, save);
    ASSERT_EQ(save.settings, profile::Settings{}) << seed;
    ASSERT_EQ(save.records.rounds(), 1) << seed;
  }
}

}  // namespace
}  // namespace wingbeat::present
