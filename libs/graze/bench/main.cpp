// Runs the benchmarks, then prints each beside its baseline. Google Benchmark's options apply.
#include <array>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace {

struct Ratio {
  const char* label;
  const char* numerator;
  const char* denominator;
  const char* goal;
};

constexpr std::array<Ratio, 34> ratios{{
    {"Box2D b2ShapeCast / aabb_sweep, float", "shape_cast/50", "sweep<float>/50", "at least 8"},
    {"  with few hits", "shape_cast/5", "sweep<float>/5", "at least 8"},
    {"Box2D b2ShapeCast / aabb_sweep, int32", "shape_cast/50", "sweep<int>/50", "at least 8"},
    {"  with few hits", "shape_cast/5", "sweep<int>/5", "at least 8"},
    {"textbook sweep in doubles / aabb_sweep, int32", "textbook/50", "sweep<int>/50", "at least 1"},
    {"  with few hits", "textbook/5", "sweep<int>/5", "at least 1"},
    {"Box2D b2AABB::RayCast / ray_cast, float, 100 walls", "box2d_level_ray", "level_ray<float>",
     "at least 2"},
    {"  one wall", "box2d_ray/50", "ray<float>/50", "at least 2"},
    {"  one wall, with few hits", "box2d_ray/5", "ray<float>/5", "at least 2"},
    {"Box2D b2AABB::RayCast / ray_cast, int32, 100 walls", "box2d_level_ray", "level_ray<int>", "at least 2"},
    {"  one wall", "box2d_ray/50", "ray<int>/50", "at least 2"},
    {"  one wall, with few hits", "box2d_ray/5", "ray<int>/5", "at least 2"},
    {"aabb_move, 1,000,000 tiles / 100, int32", "on_tiles<int>/1000000", "on_tiles<int>/100", "at most 1.5"},
    {"aabb_move, 1,000,000 tiles / 100, float", "on_tiles<float>/1000000", "on_tiles<float>/100",
     "at most 1.5"},
    {"static test of 4x4 cell pairs / mask_sweep, near miss", "cell_pairs", "near_miss", "at least 100"},
    {"mask_sweep of 1,000,000 px / of 1,000 px", "long_sweep/1000000", "long_sweep/1000", "about 1"},
    {"aabb_move, 10,000 walls / 1,000, int32", "walk<int>/10000", "walk<int>/1000", "about 10"},
    {"aabb_move, 10,000 walls / 1,000, float", "walk<float>/10000", "walk<float>/1000", "about 10"},
    {"  starting inside the floor", "sunk/10000", "sunk/1000", "about 10"},
    {"  starting with no room", "crushed/10000", "crushed/1000", "about 10"},
    {"aabb_move, list of 1,000 / filtered first, int32", "whole_list<int>/0", "filtered_list<int>/0",
     "at most 1.5"},
    {"  sorted from left to right", "whole_list<int>/1", "filtered_list<int>/1", "at most 1.5"},
    {"aabb_move, list of 1,000 / filtered first, float", "whole_list<float>/0", "filtered_list<float>/0",
     "at most 1.5"},
    {"  sorted from left to right", "whole_list<float>/1", "filtered_list<float>/1", "at most 1.5"},
    {"aabb_move, list of 1,000 / filtered first, double", "whole_list<double>/0", "filtered_list<double>/0",
     "at most 1.5"},
    {"  sorted from left to right", "whole_list<double>/1", "filtered_list<double>/1", "at most 1.5"},
    {"Grid of 100,000 / of 1,000, aabb_move", "grid_move/100000/100000", "grid_move/1000/1000", "at most 2"},
    {"    in one part of the world", "grid_move/100000/1000", "grid_move/1000/1000", "at most 2"},
    {"  aabb_query", "grid_query/100000/100000", "grid_query/1000/1000", "at most 2"},
    {"    in one part of the world", "grid_query/100000/1000", "grid_query/1000/1000", "at most 2"},
    {"  ray_cast", "grid_ray/100000/100000", "grid_ray/1000/1000", "at most 2"},
    {"    in one part of the world", "grid_ray/100000/1000", "grid_ray/1000/1000", "at most 2"},
    {"5,000 movers, Box2D b2DynamicTree / Grid", "tree_crowd", "grid_crowd/0", "above 1"},
    {"  also filled each frame", "tree_crowd", "grid_crowd/1", "above 1"},
}};

/// Compares the median CPU times of each benchmark's repetitions.
class RatioReporter : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.aggregate_name != "median") continue;
      ConsoleReporter::ReportRuns({run});
      times_[run.run_name.str()] = run.GetAdjustedCPUTime();
    }
  }

  void print_ratios() const {
    std::printf("\n%-56s %9s   %s\n", "Ratio of CPU times", "Measured", "Goal");
    for (const Ratio& ratio : ratios) {
      if (!times_.contains(ratio.numerator) || !times_.contains(ratio.denominator)) continue;
      std::printf("%-56s %9.2f   %s\n", ratio.label,
                  times_.at(ratio.numerator) / times_.at(ratio.denominator), ratio.goal);
    }
  }

 private:
  std::map<std::string, double> times_;
};

}  // namespace

int main(int argc, char** argv) {
  // Short, interleaved repetitions spread a machine's changing load evenly over both sides of each ratio.
  std::array<std::string, 3> defaults{"--benchmark_repetitions=15", "--benchmark_min_time=0.02",
                                      "--benchmark_enable_random_interleaving"};
  std::vector<char*> arguments(argv, argv + argc);
  for (std::string& option : defaults) arguments.insert(arguments.begin() + 1, option.data());
  auto count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios();
}
