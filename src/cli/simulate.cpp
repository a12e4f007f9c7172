#include <iostream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/values.hpp"
#include "replay/flight.hpp"

namespace wingbeat::cli {

Status run(const Simulate& command) {
  const replay::Run requested{.course = read_course(command), .flaps = read_flaps(command.flaps)};
  const replay::Run flown = replay::fly(requested);
  if (flown.flaps.size() < requested.flaps.size()) {
    std::cerr << "wingbeat: the flaps from tick " << requested.flaps[flown.flaps.size()]
              << " on come after the " << (flown.result.cause == sim::Cause::finish ? "finish" : "crash")
              << " and are left out\n";
  }
  print_run(flown, command.json);
  return Status::done;
}

}  // namespace wingbeat::cli
