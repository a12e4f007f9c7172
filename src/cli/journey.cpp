#include "cli/commands.hpp"
#include "cli/report.hpp"

namespace wingbeat::cli {

Status run(const Journey& command) {
  print_journey(command.json);
  return Status::done;
}

}  // namespace wingbeat::cli
