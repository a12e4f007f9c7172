#include <algorithm>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/list.hpp"
#include "cli/report.hpp"
#include "cli/source.hpp"

namespace wingbeat::cli {
namespace {

using replay::Fault;

bool report(const replay::Verdict& reading, const std::string& error, const std::string& name, bool json) {
  print_verdict(reading, reading.fault == Fault::none ? "" : error, name, json);
  return reading.fault == Fault::none;
}

bool check_message(const Source& source, const std::vector<Entry>& entries, bool json) {
  const replay::Verdict reading = replay::verify(source.text);
  const auto words = std::ranges::find(entries, Entry::Kind::words, &Entry::kind);
  if (reading.fault == Fault::none && words != entries.end()) {
    std::cerr << "wingbeat: " << source.name << " holds one replay; the text around it, from "
              << words->place() << " on, was taken for a message\n";
  }
  return report(reading, source.explain(reading.fault), source.name, json);
}

bool check(const Source& source, bool json) {
  const std::vector<Entry> entries = split_entries(source.text);
  if (!is_list(source.text, entries)) return check_message(source, entries, json);

  bool all_valid = true;
  for (const Entry& entry : entries) {
    if (!std::cout) break;
    const replay::Verdict reading = entry.verify();
    const std::string error(replay::describe(reading.fault));
    all_valid = report(reading, error, source.name + ", " + entry.place(), json) && all_valid;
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
