#include <cstdint>

#include <benchmark/benchmark.h>

#include "bench/slowest_step.hpp"
#include "pilot/course_proof.hpp"
#include "pilot/course_repair.hpp"
#include "tests/support/made_courses.hpp"

namespace wingbeat {
namespace {

/// The gaps of an endless course of `cranes`, all swinging, with a dragonfly after each.
testing::Lists swinging_course(std::int64_t obstacles) {
  const sim::ObstacleSequence endless{&sim::modes[2], 1};
  testing::Lists course;
  for (sim::Obstacle next = endless.first(); next.index < obstacles; next = endless.after(next)) {
    course.obstacles.push_back(next);
    course.obstacles.back().swing = 40;
    course.dragonflies.push_back({next.x + 122, (next.gap_top + endless.after(next).gap_bottom) / 2});
  }
  return course;
}

void measure_slices(benchmark::State& state, const auto& make_search) {
  bench::measure_slowest_step(state, [&](const auto& timed) {
    for (auto search = make_search(); !search.done();) timed([&] { search.work(); });
  });
}

/// The whole proof, with its flight and difficulty.
void prove_swinging_obstacles(benchmark::State& state) {
  const sim::Course course = sim::make_course(2, swinging_course(state.range(0)));
  if (!pilot::is_passable(course)) return state.SkipWithError("the course is impossible");
  measure_slices(state, [&] { return pilot::CourseProver(course); });
}
BENCHMARK(prove_swinging_obstacles)->Arg(10)->Arg(30)->Arg(100)->Unit(benchmark::kMillisecond);

sim::Course course_with_narrow_last_gap() {
  testing::Lists course = swinging_course(30);
  course.obstacles.back().gap_bottom = course.obstacles.back().gap_top + 40;
  return sim::make_course(2, course);
}

void find_fault_in_30_obstacles(benchmark::State& state) {
  measure_slices(state, [course = course_with_narrow_last_gap()] { return pilot::CourseProver(course); });
}
BENCHMARK(find_fault_in_30_obstacles)->Unit(benchmark::kMillisecond);

/// No move helps here, so the search tries many before it has widened the gap enough.
void repair_30_obstacles(benchmark::State& state) {
  const sim::Course course = course_with_narrow_last_gap();
  measure_slices(state,
                 [&, proof = pilot::prove_course(course)] { return pilot::CourseRepairer(course, proof); });
}
BENCHMARK(repair_30_obstacles)->Unit(benchmark::kMillisecond);

/// As long as a course can be, in the slowest mode, and so open that no arc is cut short.
void prove_longest_course(benchmark::State& state) {
  testing::Lists course{.dragonflies = {{300, 200}}};
  for (int index = 0; index < sim::max_obstacles; ++index)
    course.obstacles.push_back({index, (index + 1) * 600, 100, 300, sim::Layout::pair});
  measure_slices(state, [whole = sim::make_course(1, course)] { return pilot::CourseProver(whole); });
}
BENCHMARK(prove_longest_course)->Unit(benchmark::kMillisecond)->Iterations(3);

/// The slowest course known: nearly as many ticks as there can be, and pairs of dragonflies that only one
/// climb can catch, to a fortieth of a pixel.
void prove_slowest_course(benchmark::State& state) {
  constexpr int period = 1160;
  const auto pairs = static_cast<int>(state.range(0));
  testing::Lists course{.zones = {{sim::ZoneKind::slow, 0, pairs * period}}};
  for (int x = 300; x < pairs * period; x += period) {
    for (const int before : {200, 100})
      course.obstacles.push_back({0, x - before, 170, 400, sim::Layout::pair});
    course.dragonflies.insert(course.dragonflies.end(), {{x, 340}, {x + 21, 167}});
  }
  const sim::Course whole = sim::make_course(1, course);
  if (!pilot::is_passable(whole)) return state.SkipWithError("the course is impossible");
  measure_slices(state, [&] { return pilot::CourseProver(whole); });
}
BENCHMARK(prove_slowest_course)->Arg(5)->Arg(50)->Unit(benchmark::kMillisecond)->Iterations(3);

}  // namespace
}  // namespace wingbeat
