#include "cli/flock.hpp"

#include <algorithm>
#include <stdexcept>

#include "cli/replay_input.hpp"
#include "cli/report.hpp"

namespace wingbeat::cli {
namespace {

std::string describe_course_and_rules(const replay::Run& run) {
  const std::string rules = run.course.ruleset == &sim::newest_ruleset()
                                ? ""
                                : ", rules " + std::to_string(run.course.ruleset->version);
  return describe_course(run.course) + rules;
}

void add(std::vector<replay::Run>& flock, const replay::Run& run, const std::string& name, std::size_t most) {
  if (std::ranges::find(flock, run) != flock.end()) return;
  if (!flock.empty() && run.course != flock.front().course) {
    throw std::runtime_error(name + ": It was flown on another course (" + describe_course_and_rules(run) +
                             ") than the first (" + describe_course_and_rules(flock.front()) +
                             "); a flock shares one.");
  }
  if (flock.size() == most)
    throw std::runtime_error(name + ": A flock holds at most " + std::to_string(most) + " runs.");
  flock.push_back(run);
}

}  // namespace

std::vector<replay::Run> read_flock(std::span<const std::string> arguments, std::size_t most) {
  std::vector<replay::Run> flock;
  for (const std::string& argument : arguments) {
    const ReplayInput input(argument);
    if (input.entries().size() > 1) input.report_lines_without_code();
    input.for_each_run([&](const replay::Run& run, const std::string& name) { add(flock, run, name, most); });
  }
  return flock;
}

}  // namespace wingbeat::cli
