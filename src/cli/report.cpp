#include "cli/report.hpp"

#include <iomanip>
#include <iostream>
#include <sstream>

#include <nlohmann/json.hpp>

namespace wingbeat::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string_view name_of(sim::Cause cause) { return sim::cause_names[static_cast<std::size_t>(cause)]; }
std::string_view name_of(sim::Layout layout) { return sim::layout_names[static_cast<std::size_t>(layout)]; }

Json as_json(const replay::Run& run) {
  return {{"mode", sim::modes[run.course.mode].name},
          {"seed", run.course.seed},
          {"score", run.result.score},
          {"ticks", run.result.ticks},
          {"cause", name_of(run.result.cause)},
          {"flaps", run.flaps},
          {"speed", run.speed},
          {"replay", replay::encode(run)}};
}

void print_row(const auto&... cells) {
  ((std::cout << std::setw(12) << cells), ...);
  std::cout << '\n';
}

/// Describes the run in one line of words.
std::string summary(const replay::Run& run) {
  std::ostringstream line;
  line << sim::modes[run.course.mode].name << ", seed " << run.course.seed;
  if (run.speed != replay::full_speed) line << ", speed " << run.speed << '%';
  line << ", score " << run.result.score << ", hit the " << name_of(run.result.cause) << " after "
       << run.result.ticks << " ticks (" << std::fixed << std::setprecision(1)
       << static_cast<double>(run.result.ticks) / sim::ticks_per_second << " s)";
  return line.str();
}

}  // namespace

void print_run(const replay::Run& run, bool json) {
  if (json) {
    std::cout << as_json(run) << '\n';
  } else {
    std::cout << summary(run) << '\n' << replay::encode(run) << '\n';
  }
}

void print_course(std::span<const sim::Obstacle> obstacles, bool swings, bool json) {
  if (!json && swings) {
    print_row("x", "gap_top", "gap_bottom", "layout", "swing", "period", "lowest_at");
    for (const auto& each : obstacles)
      print_row(each.x, each.gap_top, each.gap_bottom, name_of(each.layout), each.swing, sim::swing_period,
                each.lowest_at);
    return;
  }
  if (!json) {
    print_row("x", "gap_top", "gap_bottom", "layout");
    for (const auto& each : obstacles) print_row(each.x, each.gap_top, each.gap_bottom, name_of(each.layout));
    return;
  }
  Json list = Json::array();
  for (const auto& each : obstacles) {
    list.push_back({{"x", each.x},
                    {"gap_top", each.gap_top},
                    {"gap_bottom", each.gap_bottom},
                    {"layout", name_of(each.layout)}});
    if (swings)
      list.back().update(
          {{"swing", each.swing}, {"period", sim::swing_period}, {"lowest_at", each.lowest_at}});
  }
  std::cout << list << '\n';
}

void print_verdict(const replay::Verdict& verdict, const std::string& error, const std::string& name,
                   bool json) {
  const bool flown = verdict.has_run();
  if (json) {
    Json object = flown ? as_json(verdict.run) : Json::object();
    object["valid"] = error.empty();
    if (!error.empty()) object["error"] = error;
    std::cout << object << '\n';
  } else if (error.empty()) {
    std::cout << "valid: " << summary(verdict.run) << '\n';
  } else {
    std::cout << "invalid: " << name << ": " << error << (flown ? " In truth: " + summary(verdict.run) : "")
              << '\n';
  }
}

}  // namespace wingbeat::cli
