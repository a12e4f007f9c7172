#include "game/round_series.hpp"

#include <utility>

#include "sim/seeds.hpp"

namespace wingbeat::game {

RoundSeries::RoundSeries(HostConfig& host, const Preferences& preferences, Scorekeeper& scorekeeper)
    : host_(host),
      preferences_(preferences),
      scorekeeper_(scorekeeper),
      seed_before_daily_(sim::random_seed(host.entropy)) {
  ghosts_.set_from_host(host.ghosts);
  prepare(seed_before_daily_, false);
}

void RoundSeries::prepare(sim::Seed seed, bool against_own_best) {
  scorekeeper_.round_left(round_);
  seed = std::exchange(host_.seed, std::nullopt).value_or(seed);
  if (std::exchange(host_.daily, false)) {
    seed = daily_seed();
    against_own_best = true;
  }
  const replay::Run plan{.course = ghosts_.course_of(preferences_.mode(), seed),
                         .speed = preferences_.get(profile::Setting::speed)};

  present::Flock flock;
  if (host_.players == 1) {
    flock = ghosts_.flock_on(plan.course);
    if (flock.size() == 0 && against_own_best) {
      if (const auto best = scorekeeper_.best_run_like(plan))
        flock = present::Flock({{*best}}, present::Flock::Kind::own_best);
    }
  }
  if (host_.players != round_.players()) wins_ = {};
  round_ = present::Round(plan, host_.players, std::move(flock), round_.backdrop_for_next_round());
  against_own_best_ = against_own_best;
  if (!on_daily_course()) seed_before_daily_ = seed;
}

sim::Seed RoundSeries::daily_seed() const { return sim::daily_seed(host_.date.course_day()); }

bool RoundSeries::on_daily_course() const { return seed() == daily_seed(); }

void RoundSeries::start_round() {
  round_.start();
  scorekeeper_.round_started();
}

void RoundSeries::finish_round() {
  scorekeeper_.round_crashed(round_);
  if (const std::optional<int> winner = round_.winner(); winner && !round_.solo()) ++wins_[*winner];
}

void RoundSeries::retry() { prepare(seed(), true); }

void RoundSeries::next_course() {
  ghosts_.set_from_player({});
  if (host_.fixed_course)
    retry();
  else
    prepare(sim::next_seed(seed()), false);
}

void RoundSeries::restart() {
  if (round_.waiting()) return;
  if (round_.flock().size() > 0 || on_daily_course())
    retry();
  else
    next_course();
}

void RoundSeries::toggle_daily() {
  const bool daily = !on_daily_course();
  prepare(daily ? daily_seed() : seed_before_daily_, daily);
}

bool RoundSeries::race(std::span<const replay::Run> runs) {
  const sim::CourseId& course = runs.front().course;
  if (host_.fixed_course && course != round_.run().course) return false;
  ghosts_.set_from_player(runs);
  host_.mode = course.mode;
  host_.seed.reset();
  host_.players = 1;
  prepare(course.seed, false);
  return true;
}

void RoundSeries::renew() {
  if (round_.waiting()) prepare(seed(), against_own_best_);
}

void RoundSeries::leave_race() {
  ghosts_.set_from_player({});
  if (round_.flock().challenger()) against_own_best_ = false;
  renew();
}

void RoundSeries::set_players(int players) {
  host_.players = players;
  renew();
}

void RoundSeries::host_changed(const HostConfig& before) {
  const bool new_ghosts = host_.ghosts != before.ghosts;
  if (new_ghosts) ghosts_.set_from_host(host_.ghosts);

  // At midnight, a player who waits alone on the daily course moves on to the new day's.
  const bool alone = round_.flock().size() == 0 || round_.flock().is_own_best();
  const bool was_daily = seed() == sim::daily_seed(before.date.course_day());
  if (was_daily && !on_daily_course() && round_.waiting() && alone && !host_.fixed_course) host_.daily = true;

  if (new_ghosts || host_.seed || host_.daily || host_.mode != before.mode || host_.players != before.players)
    renew();
}

}  // namespace wingbeat::game
