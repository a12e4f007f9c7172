#include "sim/course.hpp"

#include <algorithm>
#include <utility>

#include "base/options.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/values.hpp"

namespace wingbeat::cli {

Status run(const ListCourse& command) {
  constexpr int most = 100'000;  // More than the longest run passes.
  const sim::Course course = read_course(command);
  const sim::ObstacleSequence sequence = course.obstacles();
  const int all = course.made ? static_cast<int>(course.made->obstacles().size()) : most;
  const int usual = course.made ? all : 10;
  const int count = command.count ? std::min(all, read_number("--count", *command.count, 0, most)) : usual;

  std::vector<sim::Obstacle> obstacles;
  for (sim::Obstacle next = sequence.first(); std::cmp_less(obstacles.size(), count);
       next = sequence.after(next)) {
    obstacles.push_back(next);
  }
  const bool swings =
      std::ranges::any_of(obstacles, [](const sim::Obstacle& each) { return each.swing > 0; });
  print_course(obstacles, swings || course.rules().max_swing > 0, command.json);
  if (course.made && !command.json) {
    for (int kind = 1; kind < sim::kind_count; ++kind)
      print_things(*course.made, static_cast<sim::Kind>(kind));
  }
  return Status::done;
}

}  // namespace wingbeat::cli
