#include "game/scorekeeper.hpp"

#include <algorithm>
#include <string>

#include "game/messages.hpp"
#include "replay/flight.hpp"
#include "replay/ranking.hpp"
#include "sim/medals.hpp"

namespace wingbeat::game {

namespace {

bool comparable(const replay::Run& a, const replay::Run& b) {
  return a.course == b.course && a.speed == b.speed;
}

}  // namespace

int medal_of(const replay::Run& run) { return run.course.made ? 0 : sim::medal_for(run.result.score); }

void Scorekeeper::round_started(const replay::Run& plan, bool on_fixed_course) {
  on_fixed_course_ = on_fixed_course;
  round_began_ = host_.date;
  best_before_ = profile_.records().best_on(plan.course, plan.speed);
  best_before_.score = recorded_best(plan, on_fixed_course);
  medal_before_ = profile_.records().highest_medal();
  progress_before_ = JourneyProgress(profile_.records());
  outbox_.send(RoundStarted{});
  const bool keeps = plan.course.made && !on_fixed_course && outcome_of(plan).journey_key.empty();
  if (keeps && profile_.library().keep(plan.course, host_.date)) outbox_.send(SaveWanted{});
}

void Scorekeeper::round_paused(const present::Round& round) {
  if (!round.in_flight() || !round.solo()) return;
  profile_.record_so_far(outcome_of(replay::fly(round.run())));
  outbox_.send(SaveWanted{});
}

void Scorekeeper::round_ended(const present::Round& round) {
  result_unreported_ = true;
  if (round.solo()) record(round.run());
}

void Scorekeeper::report_result(const present::Round& round) {
  if (!std::exchange(result_unreported_, false)) return;
  for (int player = 0; const present::AnimatedBird& bird : round.birds())
    outbox_.send(RoundOver{bird.run(), round.solo() ? 0 : ++player});
}

void Scorekeeper::round_left(const present::Round& round) {
  report_result(round);
  if (!round.in_flight() || !round.solo()) return;
  const replay::Run run = replay::fly(round.run());
  record(run);
  outbox_.send(RoundAbandoned{run});
  if (const int medal = medal_of(run); medal > 0) {
    outbox_.play(present::Cue::medal);
    outbox_.show_notice(medal_message(medal, preferences_.language()));
  }
}

profile::Outcome Scorekeeper::outcome_of(const replay::Run& run) const {
  const std::optional<int> index = run.course.made ? sim::find_in_journey(run.course) : std::nullopt;
  return {run, round_began_, on_fixed_course_, std::string(index ? sim::journey_key(*index) : "")};
}

void Scorekeeper::record(const replay::Run& run) {
  const int medal = medal_of(run);
  const bool fewer_flaps =
      run.result.cause == sim::Cause::finish && std::ssize(run.flaps) < best_before_.flaps;
  new_best_ =
      run.result.score > best_before_.score || (run.result.score == best_before_.score && fewer_flaps);
  if (medal > medal_before_) new_plumage_ = medal;
  const std::optional<replay::Run> before = best_run_like(run);
  best_on_last_course_ = before && !replay::ranks_above(run, *before) ? *before : run;
  profile_.record(outcome_of(run));
  outbox_.send(SaveWanted{});
}

Milestones Scorekeeper::milestones() const {
  return milestones_between(progress_before_, JourneyProgress(profile_.records()));
}

const profile::ScoreTable& Scorekeeper::table_of(const replay::Run& run) const {
  return profile_.records().table(profile::table_key(run));
}

int Scorekeeper::recorded_best(const replay::Run& run, bool on_fixed_course) const {
  if (on_fixed_course && host_.best) return *host_.best;
  const bool one_course = on_fixed_course || run.course.made;
  return one_course ? profile_.records().best_on(run.course, run.speed).score : table_of(run).top[0].score;
}

std::optional<replay::Run> Scorekeeper::best_run_like(const replay::Run& plan) const {
  std::optional<replay::Run> saved = profile_.records().best_run_on(plan.course, plan.speed);
  if (!best_on_last_course_ || !comparable(*best_on_last_course_, plan)) return saved;
  return saved && replay::ranks_above(*saved, *best_on_last_course_) ? saved : best_on_last_course_;
}

}  // namespace wingbeat::game
