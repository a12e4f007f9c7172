// The series of rounds: their courses and opponents, and what they leave in the records.
#include "game/session.hpp"

#include <utility>

#include "base/random.hpp"
#include "base/strings.hpp"

namespace wingbeat::game {

using profile::Setting;

Session::Session(const Options& options)
    : device(options.device),
      can_fullscreen(options.can_fullscreen),
      has_share_sheet(options.has_share_sheet),
      profile_(static_cast<std::int64_t>(Random(options.entropy, 1).next() % sim::max_seed)),
      date_(options.date),
      series_seed_(options.seed.value_or(profile::seed_from(options.entropy))) {
  ready(options.daily ? profile::daily_seed(date_.course_day()) : series_seed_, options.daily);
}

void Session::ready(sim::Seed seed, bool with_own_ghost) {
  abandon_round();
  replay::Run plan{.mode = static_cast<sim::Mode>(setting(Setting::mode)),
                   .seed = std::exchange(seed_from_host_, std::nullopt).value_or(seed),
                   .speed = setting(Setting::speed)};
  plan.ruleset = &rivals_.ruleset_for(plan.mode, plan.seed);
  own_best_ = own_best_on(plan);

  Opponents opponents;
  if (party.players == 1) {
    opponents = rivals_.on_course_of(plan);
    opponents.own_best = opponents.ghosts.empty() && with_own_ghost && own_best_;
    if (opponents.own_best && own_best_) opponents.ghosts.push_back({*own_best_});
  }
  round = Round(plan, party.players, std::move(opponents), round.backdrop_for_next_round());
  with_own_ghost_ = with_own_ghost;
  if (!on_daily_course()) series_seed_ = plan.seed;
}

/// A round under way keeps its mode, speed and opponents.
void Session::ready_again_if_unflown() {
  if (round.waiting()) ready(round.run().seed, with_own_ghost_);
}

std::optional<replay::Run> Session::own_best_on(const replay::Run& plan) const {
  std::optional<replay::Run> best;
  if (own_best_ && own_best_->on_course_of(plan) && own_best_->speed == plan.speed) best = own_best_;
  const profile::Board& kept_runs = records().board(profile::board_key(plan));
  for (const profile::KeptRun* kept : {&kept_runs.best, &kept_runs.daily}) {
    if (kept->code.empty() || kept->entry.seed != plan.seed) continue;
    if (best && profile::entry_of(*best) >= kept->entry) continue;
    replay::Reading reading = replay::verify(kept->code);
    if (reading.fault == replay::Fault::none) best = std::move(reading.run);
  }
  return best;
}

int Session::recorded_best() const {
  return fixed_course_ ? board().best_on(round.run().seed) : board().top[0].score;
}

int Session::best() const { return std::max(recorded_best(), round.solo() ? round.world().score : 0); }

void Session::start_round() {
  round.start();
  round_date_ = date_;
  outbox.send(RoundStarted{});
}

void Session::keep_round() {
  if (!round.in_flight() || !round.solo()) return;
  profile_.keep_unfinished({replay::fly(round.run()), round_date_, fixed_course_});
  outbox.send(SaveWanted{});
}

void Session::record(const replay::Run& run) {
  const int medal = profile::medal_for(run.result.score);
  new_best_ = run.result.score > recorded_best();
  if (medal > records().highest_medal()) new_plumage = medal;
  if (!own_best_ || profile::entry_of(run) > profile::entry_of(*own_best_)) own_best_ = run;
  profile_.record({run, round_date_, fixed_course_});
  outbox.send(SaveWanted{});
}

void Session::record_round() {
  unreported_ = true;
  if (round.solo())
    record(round.run());
  else if (const std::optional<int> winner = round.winner())
    ++party.wins[*winner];
}

void Session::report_round() {
  if (!std::exchange(unreported_, false)) return;
  for (int player = 0; const Flyer& bird : round.birds())
    outbox.send(RoundOver{bird.run(), round.solo() ? 0 : ++player});
}

/// A round left in mid-air counts as if the player had stopped flapping, so no score is lost.
void Session::abandon_round() {
  report_round();
  if (!round.in_flight() || !round.solo()) return;
  const replay::Run run = replay::fly(round.run());
  record(run);
  outbox.send(RoundAbandoned{run});
  if (const int medal = profile::medal_for(run.result.score); medal > 0) {
    outbox.play(present::Cue::medal);
    outbox.tell(text::fill(texts().medal_won, texts().ranks[medal]));
  }
}

void Session::retry() { ready(round.run().seed, true); }

void Session::next_course() {
  rivals_.dismiss_guests();
  if (fixed_course_)
    retry();
  else
    ready(sim::next_seed(round.run().seed), false);
}

void Session::restart() {
  if (round.waiting()) return;
  if (round.flock().size() > 0 || on_daily_course())
    retry();
  else
    next_course();
}

void Session::toggle_daily() {
  const bool daily = !on_daily_course();
  ready(daily ? profile::daily_seed(date_.course_day()) : series_seed_, daily);
}

bool Session::race(std::span<const replay::Run> runs) {
  const replay::Run& first = runs.front();
  if (fixed_course_ && !first.on_course_of(round.run())) {
    outbox.tell(texts().other_course);
    return false;
  }
  rivals_.set_guests(runs);
  from_host_[Setting::mode] = first.mode;
  seed_from_host_.reset();
  party = {};
  ready(first.seed, false);
  return true;
}

void Session::refuse(replay::Fault fault) {
  using enum replay::Fault;
  const text::Texts& words = texts();
  outbox.tell(fault == not_a_replay    ? words.not_a_replay
              : fault == newer_version ? words.newer_replay
              : fault == false_result  ? words.false_replay
              : fault == too_long      ? words.long_replay
              : fault == ambiguous     ? words.several_replays
                                       : words.damaged_replay);
}

Share Session::share_of(const replay::Run& run, bool by_sheet) const {
  const std::string code = replay::encode(run);
  const char* sentence = run.speed == replay::full_speed ? texts().share_sentence : texts().slowed_sentence;
  return {by_sheet, text::fill(sentence, decimal(run.result.score), percent(run.speed)),
          share_url_.empty() ? code : replay::link(share_url_, code), run};
}

}  // namespace wingbeat::game
