#include "sim/journey.hpp"

#include "cli/commands.hpp"
#include "cli/report.hpp"

namespace wingbeat::cli {

Status run(const Journey& command) {
  print_journey(command.all ? sim::designed_course_count : sim::journey_length, command.json);
  return Status::done;
}

}  // namespace wingbeat::cli
