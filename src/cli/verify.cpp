#include <iostream>

#include "cli/commands.hpp"
#include "cli/replay_input.hpp"
#include "cli/report.hpp"
#include "pilot/course_check.hpp"

namespace wingbeat::cli {
namespace {

/// Prints a verdict for each entry, and tells whether all are valid.
bool verify_all(const ReplayInput& input, bool json) {
  if (input.entries().empty()) {
    print_verdict({replay::Fault::no_code}, input.error(), input.name(), json);
    return false;
  }
  input.report_lines_without_code();
  bool all_valid = true;
  for (const replay::FoundCode& entry : input.entries()) {
    if (!std::cout) break;
    const replay::Verdict verdict = pilot::check_course(replay::verify(entry));
    const bool valid = verdict.fault == replay::Fault::none;
    std::string error(valid ? "" : replay::describe(verdict.fault));
    // A verdict in JSON has no name to carry the line.
    if (json && !valid && input.entries().size() > 1)
      error.insert(0, "Line " + std::to_string(entry.line) + ": ");
    print_verdict(verdict, error, input.name(entry), json);
    all_valid = all_valid && valid;
  }
  return all_valid;
}

}  // namespace

Status run(const Verify& command) {
  bool all_valid = true;
  for (const std::string& argument : command.replays)
    all_valid = verify_all(ReplayInput(argument), command.json) && all_valid;
  return all_valid ? Status::done : Status::failed;
}

}  // namespace wingbeat::cli
