#include "sim/course.hpp"

#include <algorithm>
#include <utility>
#include <vector>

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

  std::vector<sim::Thing> things;
  for (sim::Obstacle next = sequence.first(); std::cmp_less(things.size(), count);
       next = sequence.after(next))
    things.push_back(sim::Thing::of(next));
  const bool swings = std::ranges::any_of(things, [](const sim::Thing& each) { return each.swing > 0; });
  print_things(things, swings || course.rules().max_swing > 0, command.json);
  for (int kind = 1; course.made && !command.json && kind < sim::kind_count; ++kind) {
    things = course.made->things();
    std::erase_if(things, [&](const sim::Thing& each) { return each.kind != static_cast<sim::Kind>(kind); });
    print_things(things, true, false);
  }
  return Status::done;
}

}  // namespace wingbeat::cli
