#include "cli/replay_input.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <system_error>

#include "base/options.hpp"
#include "cli/report.hpp"
#include "desktop/files.hpp"
#include "desktop/native_file.hpp"
#include "pilot/course_check.hpp"

namespace wingbeat::cli {
namespace {

[[noreturn]] void fail(const std::string& name, std::string_view reason) {
  throw std::runtime_error(name + ": " + std::string(reason));
}

replay::Run valid_run(const ReplayInput& input, const replay::FoundCode& entry) {
  const replay::Verdict verdict = pilot::check_course(replay::verify(entry));
  if (verdict.fault != replay::Fault::none) fail(input.name(entry), replay::describe(verdict.fault));
  return verdict.run;
}

}  // namespace

ReplayInput::ReplayInput(const std::string& argument)
    : name_(argument == "-" ? "standard input" : quote(argument)) {
  constexpr std::size_t max_megabytes = 100;
  constexpr std::size_t limit = max_megabytes * 1'000'000;
  std::string text;
  std::string hint;
  try {
    std::error_code error;
    const std::filesystem::path path = desktop::utf8_path(argument);
    if (argument == "-") {
      text = desktop::read_at_most(stdin, limit + 1);
    } else if (std::filesystem::exists(path, error) || error == std::errc::permission_denied) {
      text = desktop::read_at_most(desktop::open_file(path, "rb").get(), limit + 1);
    } else {
      text = argument;
      hint = " Nor is there a file of this name.";
    }
  } catch (const std::system_error& error) {
    error_ = "It cannot be read: " + error.code().message() + ".";
    return;
  }
  if (text.size() > limit) {
    error_ = "It is too long: a file may hold " + std::to_string(max_megabytes) + " MB, and a replay 1 MB.";
    return;
  }
  found_ = replay::find_replays(text);
  if (entries().empty()) error_ = std::string(replay::describe(replay::Fault::no_code)) + hint;
}

std::string ReplayInput::name(const replay::FoundCode& entry) const {
  const bool alone = entries().size() == 1 && entry.line == 1;
  return alone ? name_ : name_ + ", line " + std::to_string(entry.line);
}

void ReplayInput::report_lines_without_code() const {
  const std::vector<replay::LineRange>& ranges = found_.lines_without_code;
  if (entries().empty() || ranges.empty()) return;
  std::string lines;
  for (const auto [first, last] : ranges) {
    lines += (lines.empty() ? "" : ", ") + std::to_string(first);
    if (last != first) lines += " to " + std::to_string(last);
  }
  const bool several = ranges.front().first != ranges.back().last;
  std::cerr << "wingbeat: " << name_ << " has no replay code on " << (several ? "lines " : "line ") << lines
            << '\n';
}

replay::Run read_run(const std::string& argument) {
  const ReplayInput input(argument);
  if (input.entries().empty()) fail(input.name(), input.error());
  if (input.entries().size() > 1) fail(input.name(), replay::describe(replay::Fault::ambiguous));
  return valid_run(input, input.entries().front());
}

std::vector<replay::Run> read_flock(std::span<const std::string> arguments, std::size_t most) {
  std::vector<replay::Run> flock;
  for (const std::string& argument : arguments) {
    const ReplayInput input(argument);
    if (input.entries().empty()) fail(input.name(), input.error());
    if (input.entries().size() > 1) input.report_lines_without_code();
    for (const replay::FoundCode& entry : input.entries()) {
      const replay::Run run = valid_run(input, entry);
      if (std::ranges::find(flock, run) != flock.end()) continue;
      if (!flock.empty() && run.course != flock.front().course) {
        fail(input.name(entry), "It was flown on another course (" + describe_course(run.course) +
                                    ") than the first (" + describe_course(flock.front().course) +
                                    "); a flock shares one.");
      }
      if (flock.size() == most)
        fail(input.name(entry), "A flock holds at most " + std::to_string(most) + " runs.");
      flock.push_back(run);
    }
  }
  return flock;
}

}  // namespace wingbeat::cli
