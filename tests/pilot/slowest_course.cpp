// Hunts for the legal course whose proof takes longest, and prints each new record. What it finds belongs in
// bench/course_proof_bench.cpp. Usage: slowest_course SECONDS [SEED]
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "pilot/course_proof.hpp"
#include "replay/course_code.hpp"

namespace wingbeat {
namespace {

using sim::Thing;

constexpr int first_x = 400;

/// A few things that are repeated for as long as the limits allow. Only a few repeats are timed.
struct Pattern {
  sim::Mode mode;
  int period;
  std::vector<Thing> things;

  int most_repeats() const {
    int repeats = (sim::furthest_x - first_x) / period;
    for (const Thing& thing : things) {
      const auto count = static_cast<int>(std::ranges::count(things, thing.kind, &Thing::kind));
      repeats = std::min(repeats, sim::row_of(thing.kind).most / count);
    }
    return repeats;
  }

  sim::Course course(int repeats) const {
    std::vector<Thing> all;
    for (int repeat = 0; repeat < repeats; ++repeat) {
      for (Thing thing : things) {
        thing.x += first_x + repeat * period;
        all.push_back(thing);
      }
    }
    return sim::make_course(mode, all);
  }
};

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Leaves out the difficulty, whose work has a bound of its own.
double seconds_to_prove(const sim::Course& course) {
  const double start = cpu_seconds();
  for (pilot::CourseProver prover(course); !prover.decided();) prover.work();
  return cpu_seconds() - start;
}

Thing any_thing(Random& random, int period) {
  const int x = random.between(0, period - 1);
  const int y = random.between(0, sim::field_height);
  const int kind = random.between(0, 2);
  if (kind == 0) return Thing::of(sim::Obstacle{0, x, y / 2, y / 2 + 150, sim::Layout::pair});
  if (kind == 1) return Thing::dragonfly({x, y});
  return Thing::of(
      sim::Zone{static_cast<sim::ZoneKind>(random.between(0, 4)), x, random.between(0, period - x)});
}

Pattern mutated(Pattern pattern, Random& random) {
  const int reach = 1 << random.between(0, 7);
  const int by = random.between(0, 1) == 0 ? random.between(1, reach) : -random.between(1, reach);
  const auto chosen = pattern.things.begin() + random.between(0, static_cast<int>(pattern.things.size()) - 1);
  const std::span<const sim::Field> fields = sim::row_of(chosen->kind).fields;
  const int change = random.between(0, 11);
  if (change == 0)
    pattern.things.push_back(any_thing(random, pattern.period));
  else if (change == 1 && pattern.things.size() > 1)
    pattern.things.erase(chosen);
  else if (change == 2)
    pattern.period = std::max(assets::obstacle_width, pattern.period + 4 * by);
  else if (change < 6)
    chosen->x += by;
  else
    (*chosen).*fields[random.between(0, static_cast<int>(fields.size()) - 1)].member += by;
  return pattern;
}

void hunt(double seconds, Random& random) {
  constexpr int timed_repeats = 3;
  // It starts from two dragonflies that only one climb can catch, to within a sixteenth of a pixel.
  Pattern best{static_cast<sim::Mode>(random.between(0, 3) == 0 ? 0 : 1),
               1190,
               {Thing::dragonfly({200, 300}), Thing::dragonfly({208, 235}),
                Thing::of(sim::Obstacle{0, 600, 0, sim::field_height, sim::Layout::pair})}};
  for (double record = 0; cpu_seconds() < seconds;) {
    Pattern pattern = mutated(best, random);
    while (random.between(0, 1) == 0) pattern = mutated(pattern, random);
    const sim::Course whole = pattern.course(pattern.most_repeats());
    if (sim::find_flaw(*whole.made) || !pilot::is_passable(pattern.course(timed_repeats))) continue;
    const double expected =
        seconds_to_prove(pattern.course(timed_repeats)) * pattern.most_repeats() / timed_repeats;
    if (expected <= record) continue;
    record = expected;
    best = pattern;
    std::cout << "about " << expected << " s, repeated every " << best.period
              << " px: " << replay::encode_course(best.course(1)) << '\n'
              << std::flush;
  }
  const sim::Course whole = best.course(best.most_repeats());
  std::cout << "in full, " << seconds_to_prove(whole) << " s: " << replay::encode_course(whole) << '\n';
}

}  // namespace
}  // namespace wingbeat

int main(int argc, char** argv) {
  const std::span arguments(argv, argc);
  wingbeat::Random random(argc > 2 ? std::strtoull(arguments[2], nullptr, 10) : 0, 1);
  wingbeat::hunt(argc > 1 ? std::strtod(arguments[1], nullptr) : 60, random);
}
