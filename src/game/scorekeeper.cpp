#include "game/scorekeeper.hpp"

#include <algorithm>

#include "replay/code.hpp"
#include "sim/medals.hpp"

namespace wingbeat::game {

namespace {

bool comparable(const replay::Run& a, const replay::Run& b) {
  return a.course == b.course && a.speed == b.speed;
}

}  // namespace

void Scorekeeper::round_started() {
  round_began_ = host_.date;
  outbox_.send(RoundStarted{});
}

void Scorekeeper::round_paused(const present::Round& round) {
  if (!round.in_flight() || !round.solo()) return;
  profile_.keep_unfinished({replay::fly(round.run()), round_began_, host_.fixed_course});
  outbox_.send(SaveWanted{});
}

void Scorekeeper::round_crashed(const present::Round& round) {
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
  if (const int medal = sim::medal_for(run.result.score); medal > 0) {
    const text::Texts& texts = preferences_.texts();
    outbox_.play(present::Cue::medal);
    outbox_.show_notice(text::fill(texts.medal_won, texts.ranks[medal]));
  }
}

void Scorekeeper::record(const replay::Run& run) {
  const int medal = sim::medal_for(run.result.score);
  new_best_ = run.result.score > recorded_best(run);
  if (medal > profile_.records().highest_medal()) new_plumage_ = medal;
  const std::optional<replay::Run> before = best_run_like(run);
  best_on_last_course_ = before && profile::entry_of(*before) >= profile::entry_of(run) ? *before : run;
  profile_.record({run, round_began_, host_.fixed_course});
  outbox_.send(SaveWanted{});
}

const profile::ScoreTable& Scorekeeper::table_of(const replay::Run& run) const {
  return profile_.records().table(profile::table_key(run));
}

int Scorekeeper::recorded_best(const replay::Run& run) const {
  return host_.fixed_course ? table_of(run).best_on(run.course.seed) : table_of(run).top[0].score;
}

int Scorekeeper::best(const present::Round& round) const {
  return std::max(recorded_best(round.run()), round.solo() ? round.world().score : 0);
}

std::optional<replay::Run> Scorekeeper::best_run_like(const replay::Run& plan) const {
  std::optional<replay::Run> best;
  if (best_on_last_course_ && comparable(*best_on_last_course_, plan)) best = best_on_last_course_;
  const profile::ScoreTable& table = table_of(plan);
  for (const profile::SavedRun* saved : {&table.best, &table.daily}) {
    if (saved->code.empty() || saved->entry.seed != plan.course.seed) continue;
    if (best && profile::entry_of(*best) >= saved->entry) continue;
    replay::Verdict reading = replay::verify(saved->code);
    if (reading.fault == replay::Fault::none) best = std::move(reading.run);
  }
  return best;
}

}  // namespace wingbeat::game
