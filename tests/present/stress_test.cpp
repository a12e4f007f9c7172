// A restless user. WINGBEAT_STRESS_MINUTES sets how much game time it spends.
#include <cstdlib>
#include <set>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "present/painter.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::present {
namespace {

using game::State;

void meddle_as_host(testing::Player& player, Random& random, const std::string& code) {
  game::App& game = player.game;
  const auto flip = [&] { return random.between(0, 1) == 0; };
  switch (random.between(0, 13)) {
    case 0:
      return game.resize(ui::fit({1 << random.between(0, 13), random.between(1, 4320)}).picture);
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
      return game.dismiss_ghost();
    case 7:
      return game.set_mode(flip() ? std::optional<sim::Mode>(1) : std::nullopt);
    case 8:
      game.set_language(flip() ? "zh" : "");
      return;
    case 9:
      return game.set_today(testing::some_day + random.between(0, 2));
    case 10:
      player.writable = flip();
      return player.sync();
    case 11:
      return game.hover(Point{random.between(0, 300), random.between(0, 500)});
    case 12:
      return game.flap(player.now - random.between(0, 50'000));
    default:
      return player.frame(random.between(0, 900) * ui::millisecond);
  }
}

void fidget(testing::Player& player, Random& random, const std::string& code) {
  game::App& game = player.game;
  const auto device = static_cast<ui::Device>(random.between(0, 3));
  const int choice = random.between(0, 9);
  if (choice < 4) {
    game.press(static_cast<ui::Key>(random.between(0, static_cast<int>(ui::Key::previous))), device,
               player.now);
  } else if (choice < 6) {
    game.point({random.between(-9, game.size().width + 9), random.between(-9, game.size().height + 9)},
               device, player.now);
  } else if (choice < 9) {
    const ui::Widget& widget = game.widgets()[random.between(0, static_cast<int>(game.widgets().size()) - 1)];
    game.activate(widget.action, widget.rect.left + random.between(0, widget.rect.width), player.now);
  } else {
    meddle_as_host(player, random, code);
  }
}

/// From anywhere, Esc and then one button must lead to a new round.
bool can_start_a_round(const game::App& game, ui::Microseconds now) {
  testing::Player player;
  player.game = game;
  player.now = now;
  for (int tries = 0; tries < 20 && player.count(game::Event::Kind::start) == 0; ++tries) {
    player.wait_for(player.game.state() == State::playing ? State::over : player.game.state());
    player.wait(450);
    player.press(ui::Key::escape);
    player.press(ui::Key::other);
  }
  return player.count(game::Event::Kind::start) > 0;
}

TEST(Stress, RandomUseNeverCrashesSticksOrSpoilsTheSave) {
  const char* minutes = std::getenv("WINGBEAT_STRESS_MINUTES");
  const ui::Microseconds duration = (minutes ? std::stoll(minutes) : 5) * 60'000 * ui::millisecond;
  const std::string code = replay::encode(testing::run_to(3));
  testing::Player player({.today = testing::some_day, .can_fullscreen = true});
  Random random(1);
  Painter painter;
  std::set<State> states;
  for (int turn = 0; player.now < duration; ++turn) {
    states.insert(player.game.state());
    for (int frames = random.between(0, 24); frames > 0; --frames) player.frame(random.between(1, 20'000));
    fidget(player, random, code);
    player.collect();
    if (turn % 8 == 0) {
      const Size size = player.game.size();
      ASSERT_EQ(std::ssize(painter.paint(player.game.frame())), size.width * size.height);
    }
    if (turn % 50 != 0) continue;
    ASSERT_TRUE(can_start_a_round(player.game, player.now)) << turn;
    profile::Save save;
    ASSERT_EQ(profile::read_save(player.own_storage, save), profile::SaveHealth::sound);
    ASSERT_LE(save.records.rounds(), player.count(game::Event::Kind::start));
  }
  EXPECT_EQ(states.size(), 7);
}

}  // namespace
}  // namespace wingbeat::present
