#pragma once

#include "base/random.hpp"
#include "sim/world.hpp"

namespace wingbeat::testing {

/// Aims for the next gap with an error that changes at each flap, so its runs end on every kind of edge.
class Clumsy {
 public:
  explicit Clumsy(std::uint64_t seed) : random_(seed, 99), spread_(8 << random_.between(0, 5)) {}

  bool wants_flap(const sim::World& world) {
    const int floor = world.terrain.placed(world.terrain.nearest).gap_bottom - 24 + error_;
    const bool flap = world.tick == 0 || (world.bird.pixel().y > floor && world.tick - last_flap_ > 8);
    if (flap) {
      last_flap_ = world.tick;
      error_ = random_.between(-spread_, spread_);
    }
    return flap;
  }

 private:
  Random random_;
  int spread_;
  int error_ = 0;
  int last_flap_ = 0;
};

}  // namespace wingbeat::testing
