#include "sim/course.hpp"

#include <utility>

#include "base/options.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/values.hpp"

namespace wingbeat::cli {

Status run(const Course& command) {
  constexpr int most = 100'000;  // More than the longest run passes.
  const sim::CourseId id = read_course(command);
  const sim::Course course{&id.rules(), id.seed};
  const int count = read_number("--count", command.count, 0, most);

  std::vector<sim::Obstacle> obstacles;
  for (sim::Obstacle next = course.first(); std::cmp_less(obstacles.size(), count);
       next = course.after(next)) {
    obstacles.push_back(next);
  }
  print_course(obstacles, course.rules->max_swing > 0, command.json);
  return Status::done;
}

}  // namespace wingbeat::cli
