// Follows the README's code, and stops the program if its platformer misses a coin during a ride.
#include <cstdlib>

[[maybe_unused]] const bool takes_coins_while_carried = [] {
  Level level{0, 0, {}, {{{12, 70, 4, 4}, false}}};
  Hero hero{{10, 88, 12, 12}, {0, 1}, true, false};
  step(hero, level, {{{0, 100, 32, 8}, {0, 60, 32, 8}}});
  if (!level.coins[0].taken || !hero.on_ground || hero.box.bottom() != 60) std::abort();
  return true;
}();

// It also stops the program if the README's raft leaves its hero behind, or if the wrong enemy bites.
[[maybe_unused]] const bool rides_the_raft_to_an_enemy = [] {
  const Room room{{{0, 90, 9, 9}}, {{50, 50, 8, 8}, {24, 10, 8, 8}}, {}, {{0, 0, 32, 32}, {3, 2, 32, 32}}};
  Box hero{10, 10, 8, 8};
  std::vector<int> bites(2);
  if (!walk(hero, {5, 0}, room, bites) || hero != Box{16, 12, 8, 8} || bites != std::vector{0, 1}) std::abort();
  return true;
}();
