// Follows the README's code, and stops the program if its platformer misses a coin during a ride.
#include <cstdlib>

[[maybe_unused]] const bool takes_coins_while_carried = [] {
  Level level{0, 0, {}, {{{12, 70, 4, 4}, false}}};
  Hero hero{{10, 88, 12, 12}, {0, 1}, true, false};
  step(hero, level, {{{0, 100, 32, 8}, {0, 60, 32, 8}}});
  if (!level.coins[0].taken || !hero.on_ground || hero.box.bottom() != 60) std::abort();
  return true;
}();
