#include "contest/server/validator.hpp"

#include <algorithm>
#include <utility>

#include "contest/server/limits.hpp"
#include "contest/server/names.hpp"
#include "contest/server/refusal.hpp"
#include "contest/server/secrets.hpp"
#include "pilot/autopilot.hpp"
#include "pilot/course_proof.hpp"
#include "replay/code.hpp"
#include "replay/flight.hpp"

namespace wingbeat::contest {
namespace {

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

/// Whether the round began before the contest's end. Only the page knows of pauses and of time offline, and
/// it is believed for `late_minutes`. After midnight, any client gets that long for yesterday's course.
bool began_in_time(const replay::Run& run, const Submission& submission, const Contest& contest, Time now) {
  if (!contest.ends) return true;
  const Time played = seconds_played(run);
  const Time longest = played + Time{late_minutes} * 60;
  // The end and the age are rounded down to seconds, and the request took a while.
  constexpr Time grace_seconds = 3;
  const Time age = submission.age                ? *submission.age + grace_seconds
                   : contest.ended_at_midnight() ? longest
                                                 : played + 1;
  return now - std::min(age, longest) < *contest.ends;
}

Contest contest_of(const replay::Run& run, const Submission& submission, std::span<const Contest> contests,
                   Time now) {
  const StoredCourse course = StoredCourse::of(run.course);
  std::vector<Contest> on_course;
  std::ranges::copy_if(contests, std::back_inserter(on_course), [&](const Contest& contest) {
    // A run that was meant for one class's contest must not turn up in the next one's.
    const bool is_for_another = submission.contest && submission.contest != contest.id &&
                                now - submission.age.value_or(0) < contest.started;
    return contest.course == course && !contest.heats && !is_for_another;
  });
  // The contest that the run was meant for comes first.
  const auto meant = std::ranges::find_if(
      on_course, [&](const Contest& contest) { return submission.contest == contest.id; });
  if (meant != on_course.end()) std::ranges::rotate(on_course.begin(), meant, meant + 1);
  for (const Contest& contest : on_course) {
    if (began_in_time(run, submission, contest, now)) return contest;
  }

  if (on_course.empty() && contests.front().heats) {
    throw Refusal(reasons::course, "This contest is a game of live heats, which are flown on its own page.");
  }
  const StoredCourse& present = contests.front().course;
  if (!on_course.empty() || course == present) {
    throw Refusal(reasons::ended, "The contest on this run's course has ended.");
  }
  if (course.rules != present.rules) {
    throw Refusal(reasons::course, "This run was flown by an older version's rules. Load the page again.");
  }
  const std::string which = present.seed ? "course " + std::to_string(*present.seed) : "a made course";
  throw Refusal(reasons::course,
                "This run is on another course. The contest is on " + which + " of " + present.mode + ".");
}

}  // namespace

/// The autopilot's flight, flown only as far as some run has kept to it.
class Validator::AutopilotFlight {
 public:
  explicit AutopilotFlight(const replay::Run& run) : flight_({.course = run.course}) {
    if (run.course.made) proof_flaps_ = pilot::prove_course(run.course).flight.flaps;
  }

  const replay::Run& run() const { return flight_.run(); }

  /// On a made course, the flight that `wingbeat prove` prints counts as the autopilot's too.
  bool begins_with(const std::vector<std::int32_t>& flaps) {
    if (std::ranges::mismatch(flaps, proof_flaps_).in1 == flaps.end()) return true;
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
  std::vector<std::int32_t> proof_flaps_;
};

Validator::Validator() = default;
Validator::~Validator() = default;

ValidSubmission Validator::validate(const Submission& submission, std::span<const Contest> contests,
                                    Time now) {
  check_secret(submission.player);
  auto name = submission.name ? std::optional(clean_name(*submission.name)) : std::nullopt;

  // The claim comes first, so that nothing is flown that could not count.
  const replay::Verdict claim = replay::decode(submission.replay);
  check_verdict(claim);
  Contest contest = contest_of(claim.run, submission, contests, now);

  replay::Verdict flown = replay::verify(submission.replay);
  check_verdict(flown);
  if (is_autopilot_run(flown.run)) {
    throw Refusal(reasons::autopilot, "This is the autopilot's run. Fly one of your own.");
  }
  return {std::move(contest), std::move(name), submission.player, std::move(flown.run), now};
}

/// The autopilot stops flapping at any score, so every beginning of its flight counts, but for a single tap.
bool Validator::is_autopilot_run(const replay::Run& run) {
  if (run.result.score == 0 || run.flaps.size() == 1) return false;
  if (!autopilot_flight_ || autopilot_flight_->run().course != run.course)
    autopilot_flight_ = std::make_unique<AutopilotFlight>(run);
  return autopilot_flight_->begins_with(run.flaps);
}

}  // namespace wingbeat::contest
