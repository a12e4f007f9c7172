#include "board/validator.hpp"

#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "board/names.hpp"
#include "board/refusal.hpp"
#include "pilot/autopilot.hpp"
#include "replay/code.hpp"
#include "replay/flight.hpp"

namespace wingbeat::board {
namespace {

void check_secret(const std::string& player) {
  const auto is_allowed = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  if (player.size() < min_secret_length || player.size() > max_secret_length ||
      !std::ranges::all_of(player, is_allowed)) {
    throw Refusal(reasons::request, "\"player\" must be a secret of " + std::to_string(min_secret_length) +
                                        " to " + std::to_string(max_secret_length) + " letters and digits.");
  }
}

void check_verdict(const replay::Verdict& verdict) {
  if (verdict.fault == replay::Fault::too_long ||
      verdict.run.result.ticks > max_run_minutes * 60 * sim::ticks_per_second) {
    throw Refusal(reasons::length,
                  "A run in a contest lasts at most " + std::to_string(max_run_minutes) + " minutes.");
  }
  if (verdict.fault != replay::Fault::none) {
    throw Refusal(reasons::replay, std::string(replay::describe(verdict.fault)));
  }
}

/// How long the run took by the player's clock, which a slowed game stretches.
Time seconds_played(const replay::Run& run) {
  return Time{run.result.ticks} * replay::full_speed / run.speed / sim::ticks_per_second;
}

}  // namespace

/// The autopilot's flight, flown only as far as some run has kept to it.
class Validator::AutopilotFlight {
 public:
  explicit AutopilotFlight(const replay::Run& run) : flight_({.course = run.course}) {}

  const replay::Run& run() const { return flight_.run(); }

  bool begins_with(const std::vector<std::int32_t>& flaps) {
    for (std::size_t i = 0; i < flaps.size(); ++i) {
      while (run().flaps.size() <= i && !flight_.world().over()) {
        if (autopilot_.wants_flap(flight_.world())) flight_.flap();
        flight_.step();
      }
      if (run().flaps.size() <= i || run().flaps[i] != flaps[i]) return false;
    }
    return true;
  }

 private:
  replay::Flight flight_;
  pilot::Autopilot autopilot_;
};

Validator::Validator(ContestConfig config) : config_(config) {}
Validator::~Validator() = default;

ValidSubmission Validator::validate(const Submission& submission, Time now) {
  check_secret(submission.player);
  std::string name = clean_name(submission.name);

  // The claim comes first, so that nothing is flown that could not count.
  const replay::Verdict claim = replay::decode(submission.replay);
  check_verdict(claim);
  Contest contest = contest_of(claim.run, now);

  replay::Verdict flown = replay::verify(submission.replay);
  check_verdict(flown);
  if (is_autopilot_run(flown.run)) {
    throw Refusal(reasons::autopilot, "This is the autopilot's run. Fly one of your own.");
  }
  return {std::move(contest), std::move(name), submission.player, std::move(flown.run), now};
}

Contest Validator::contest_of(const replay::Run& run, Time now) const {
  Contest present = config_.contest_at(now);
  if (present.is_course_of(run)) return present;
  Contest at_takeoff = config_.contest_at(now - seconds_played(run) - late_minutes * 60);
  if (at_takeoff.is_course_of(run)) return at_takeoff;

  if (config_.contest_at(now - seconds_per_day).is_course_of(run)) {
    throw Refusal(reasons::course, "This run is on yesterday's course, whose list has closed.");
  }
  if (run.course.ruleset->version != present.rules) {
    throw Refusal(reasons::course, "This run was flown by an older version's rules. Load the page again.");
  }
  throw Refusal(reasons::course, "This run is on another course. The contest is on course " +
                                     std::to_string(present.seed) + " of " + present.mode + ".");
}

/// The autopilot flies until it has the points that it was asked for, and then falls. Anyone may tap once and
/// do that.
bool Validator::is_autopilot_run(const replay::Run& run) {
  if (run.result.score == 0) return false;
  if (!autopilot_flight_ || autopilot_flight_->run().course != run.course)
    autopilot_flight_ = std::make_unique<AutopilotFlight>(run);
  return autopilot_flight_->begins_with(run.flaps);
}

}  // namespace wingbeat::board
