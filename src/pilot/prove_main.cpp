#include <array>
#include <exception>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>

#include <CLI/CLI.hpp>

#include "base/strings.hpp"
#include "pilot/proof/proof.hpp"
#include "sim/parse.hpp"

namespace {

using namespace wingbeat;

double pixels_per_second(const pilot::Leg& leg) {
  return static_cast<double>(leg.speed) * sim::ticks_per_second / sim::units_per_pixel;
}

void explain(const pilot::Failure& failure, const pilot::Model& model) {
  std::cout << "NOT PROVED on the way to obstacle " << failure.leg + 1 << " at "
            << pixels_per_second(model.route().legs[failure.leg]) << " px/s: ";
  switch (failure.kind) {
    case pilot::Failure::Kind::step_impossible:
      std::cout << "no bird can take a step of " << failure.gap.step << " px and fly on";
      break;
    case pilot::Failure::Kind::steps_in_conflict:
      std::cout << "no bird is ready for every step from " << model.steps(failure.leg).low << " to "
                << failure.gap.step << " px";
      break;
    case pilot::Failure::Kind::start_unsafe:
      std::cout << "the start does not lead safely through a gap " << failure.gap.step
                << " px below the ceiling";
      break;
  }
  constexpr std::array<std::string_view, sim::swing_phases> phases{"at its lowest", "sinking",
                                                                   "at its highest", "rising"};
  if (model.phases(static_cast<int>(failure.leg)) > 1)
    std::cout << ", with the gap " << phases[failure.gap.phase];
  std::cout << '\n';
}

bool prove_and_report(const sim::Rules& rules) {
  const pilot::Model model(rules);
  const pilot::Proof proof = pilot::prove(model);
  std::cout << rules.name << " (gap " << rules.gap << ", spacing " << rules.spacing;
  if (rules.max_swing > 0) std::cout << ", swing " << rules.max_swing;
  std::cout << "): ";
  if (proof.failure) {
    explain(*proof.failure, model);
  } else {
    const pilot::Route& route = model.route();
    std::cout << "proved for every course (legs: " << route.loop_start << ", then a loop of "
              << route.legs.size() - route.loop_start << "; laps to settle: " << proof.laps << ")\n";
  }
  std::cout.flush();
  return !proof.failure;
}

int run(int argc, char** argv) {
  CLI::App app(
      "Proves that every course can be flown for ever. Exit status: 0 proved, 1 not proved, 2 wrong usage.");
  std::string mode;
  std::optional<int> gap;
  std::optional<int> spacing;
  std::optional<int> step;
  std::optional<int> swing;
  app.add_option("--mode", mode, "Only this mode")->check([](const std::string& name) {
    return sim::parse_mode(name) ? "" : "no such mode: " + name;
  });
  app.add_option("--gap", gap, "Try this gap, in pixels")->check(CLI::Range(1, sim::field_height));
  app.add_option("--spacing", spacing, "Try this distance from left edge to left edge")
      ->check(CLI::Range(pilot::min_provable_spacing, 1000));
  app.add_option("--step", step, "Try this greatest change from one gap to the next")
      ->check(CLI::Range(0, sim::field_height));
  app.add_option("--swing", swing, "Try this greatest swing, in the modes whose gaps move")
      ->check(CLI::Range(1, sim::widest_swing));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  bool all_proved = true;
  for (sim::Rules rules : sim::modes) {
    if (!mode.empty() && !equals_ignoring_case(mode, rules.name)) continue;
    rules.gap = gap.value_or(rules.gap);
    rules.spacing = spacing.value_or(rules.spacing);
    rules.max_gap_step = step.value_or(rules.max_gap_step);
    if (rules.max_swing > 0) rules.max_swing = swing.value_or(rules.max_swing);
    all_proved = prove_and_report(rules) && all_proved;
  }
  return all_proved ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
