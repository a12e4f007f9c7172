#include "cli/replay_input.hpp"

#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <system_error>

#include "base/options.hpp"
#include "desktop/files.hpp"
#include "desktop/native_file.hpp"
#include "pilot/course_check.hpp"

namespace wingbeat::cli {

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
  const bool alone = entries().size() == 1 && found_.lines_without_code.empty();
  return alone ? name_ : name_ + ", line " + std::to_string(entry.line);
}

void ReplayInput::for_each_run(
    const std::function<void(const replay::Run&, const std::string&)>& visit) const {
  if (entries().empty()) throw std::runtime_error(name_ + ": " + error_);
  for (const replay::FoundCode& entry : entries()) {
    const replay::Verdict verdict = pilot::check_course(replay::verify(entry));
    if (verdict.fault != replay::Fault::none)
      throw std::runtime_error(name(entry) + ": " + std::string(replay::describe(verdict.fault)));
    visit(verdict.run, name(entry));
  }
}

replay::Run ReplayInput::only_run() const {
  if (entries().size() > 1)
    throw std::runtime_error(name_ + ": " + std::string(replay::describe(replay::Fault::ambiguous)));
  replay::Run only;
  for_each_run([&](const replay::Run& run, const std::string& /*name*/) { only = run; });
  return only;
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

}  // namespace wingbeat::cli
