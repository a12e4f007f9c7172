#include "sim/course.hpp"

#include <algorithm>
#include <utility>

#include "base/options.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/values.hpp"

namespace wingbeat::cli {

Status run(const Course& command) {
  constexpr int most = 100'000;  // More than the longest run passes.
  const sim::CourseId id = read_course(command);
  const sim::Course course = id.obstacles();
  const int all = id.made ? static_cast<int>(id.made->obstacles.size()) : most;
  const int usual = id.made ? all : 10;
  const int count = command.count ? std::min(all, read_number("--count", *command.count, 0, most)) : usual;

  std::vector<sim::Obstacle> obstacles;
  for (sim::Obstacle next = course.first(); std::cmp_less(obstacles.size(), count);
       next = course.after(next)) {
    obstacles.push_back(next);
  }
  const bool swings =
      std::ranges::any_of(obstacles, [](const sim::Obstacle& each) { return each.swing > 0; });
  print_course(obstacles, swings || id.rules().max_swing > 0, command.json);
  if (id.made && !command.json) print_dragonflies(id.made->dragonflies);
  return Status::done;
}

}  // namespace wingbeat::cli
