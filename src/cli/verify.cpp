#include <algorithm>
#include <iostream>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/source.hpp"

namespace wingbeat::cli {
namespace {

using replay::Fault;

struct Entry {
  int line;
  std::string text;
};

/// One entry a line, except that a code which breaks off takes the lines up to the next code.
std::vector<Entry> split_list(const std::string& text) {
  std::vector<Entry> entries;
  std::istringstream lines(text);
  bool broke_off = false;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (std::ranges::none_of(line, [](char c) { return c > ' ' && c <= '~'; })) continue;
    const Fault fault = replay::decode(line).fault;
    if (broke_off && fault == Fault::not_a_replay) {
      entries.back().text.append("\n").append(line);
    } else {
      entries.push_back({number, line});
      broke_off = fault == Fault::damaged;
    }
  }
  return entries;
}

bool report(const replay::Reading& reading, const Source& source, const std::string& name, bool json) {
  const bool valid = reading.fault == Fault::none;
  print_verdict(reading, valid ? "" : source.explain(reading.fault), name, json);
  return valid;
}

bool check(const Source& source, bool json) {
  const replay::Reading whole = replay::verify(source.text);
  if (whole.fault != Fault::ambiguous && whole.fault != Fault::damaged) {
    return report(whole, source, source.name, json);
  }
  const std::vector<Entry> entries = split_list(source.text);
  const auto holds_code = [](const Entry& entry) {
    return replay::decode(entry.text).fault != Fault::not_a_replay;
  };
  if (std::ranges::count_if(entries, holds_code) < 2) return report(whole, source, source.name, json);

  bool all_valid = true;
  for (const Entry& entry : entries) {
    if (!std::cout) break;
    const std::string name = source.name + ", line " + std::to_string(entry.line);
    all_valid = report(replay::verify(entry.text), source, name, json) && all_valid;
  }
  return all_valid;
}

}  // namespace

Status run(const Verify& command) {
  bool all_valid = true;
  for (const std::string& argument : command.replays)
    all_valid = check(Source(argument), command.json) && all_valid;
  return all_valid ? Status::done : Status::failed;
}

}  // namespace wingbeat::cli
