#include "game/round_series.hpp"

#include <algorithm>
#include <utility>

#include "sim/journey.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::game {

RoundSeries::RoundSeries(HostConfig& host, Preferences& preferences, Scorekeeper& scorekeeper)
    : host_(host),
      preferences_(preferences),
      scorekeeper_(scorekeeper),
      seed_(host.first_seed.value_or(sim::random_seed(host.entropy))) {
  ghosts_.set_from_host(host.ghosts);
  prepare(false);
}

std::optional<int> RoundSeries::journey_index() const {
  return course().made ? sim::find_in_journey(course()) : std::nullopt;
}

int RoundSeries::best() const {
  const int recorded = scorekeeper_.recorded_best(round_.run(), !may_leave_course());
  return round_.solo() && !practice_ ? std::max(recorded, round_.world().score) : recorded;
}

bool RoundSeries::ranks_among_ghosts() const {
  const present::Flock& flock = round_.flock();
  return flock.size() > 0 && !flock.challenger() && !flock.is_own_best() && (may_leave_course() || racing());
}

void RoundSeries::request(std::optional<CourseRequest> request) {
  request_ = std::move(request);
  if (request_) renew();
}

void RoundSeries::take_request() {
  const std::optional<CourseRequest> request = std::exchange(request_, std::nullopt);
  if (!request) return;
  if (const auto* seed = std::get_if<sim::Seed>(&*request)) {
    seed_ = *seed;
    choice_ = Endless{};
  } else if (const auto* course = std::get_if<sim::Course>(&*request)) {
    choice_ = *course;
    just_opened_ = true;
  } else {
    choice_ = DailyCourse{};
  }
  if (racing() && *ghosts_.race_course() != chosen_course()) ghosts_.set_from_player({});
}

sim::Course RoundSeries::chosen_course() const {
  if (const auto* made = std::get_if<sim::Course>(&choice_)) return *made;
  const bool daily = std::holds_alternative<DailyCourse>(choice_);
  return {preferences_.mode(), daily ? sim::daily_seed(host_.date.course_day()) : seed_};
}

void RoundSeries::prepare(bool against_own_best) {
  if (!std::exchange(practice_, std::nullopt)) scorekeeper_.round_left(round_);
  take_request();
  const replay::Run plan{.course = racing() ? *ghosts_.race_course() : chosen_course(),
                         .speed = preferences_.speed()};

  present::Flock flock;
  if (host_.players == 1) {
    flock = ghosts_.flock_on(plan.course);
    if (flock.size() == 0 && (against_own_best || std::holds_alternative<DailyCourse>(choice_))) {
      if (const auto best = scorekeeper_.best_run_like(plan))
        flock = present::Flock({{*best}}, present::Flock::Kind::own_best);
    }
  }
  if (host_.players != round_.players()) wins_ = {};
  round_ = present::Round(plan, host_.players, std::move(flock), round_.backdrop_for_next_round());
  daily_day_ = plan.course.made ? std::nullopt : sim::day_of_seed(plan.course.seed, host_.date.course_day());
  against_own_best_ = against_own_best;
}

void RoundSeries::start_round() {
  round_.start();
  just_opened_ = false;
  scorekeeper_.round_started(round_.run(), !may_leave_course());
}

void RoundSeries::pause_round() {
  if (!practice_) scorekeeper_.round_paused(round_);
}

present::TickEvents RoundSeries::step() {
  const bool was_in_flight = round_.in_flight();
  const present::TickEvents events = round_.step();
  if (was_in_flight && !round_.in_flight() && !practice_) {
    scorekeeper_.round_ended(round_);
    if (const std::optional<int> winner = round_.winner(); winner && !round_.solo()) ++wins_[*winner];
  }
  return events;
}

void RoundSeries::practise(pilot::Practice practice) {
  if (!practice_) scorekeeper_.round_left(round_);
  practice.run.speed = preferences_.speed();
  round_ = present::Round(practice.run, 1, present::Flock(), round_.backdrop_for_next_round());
  round_.seek(practice.tick);
  practice_ = std::move(practice);
}

void RoundSeries::retry() { prepare(true); }

void RoundSeries::next_course() {
  if (!may_leave_course() || racing() || !std::holds_alternative<Endless>(choice_)) return retry();
  seed_ = sim::next_seed(seed_);
  prepare(false);
}

void RoundSeries::restart() {
  if (round_.waiting()) return;
  if (round_.flock().size() > 0 || practice_)
    retry();
  else
    next_course();
}

void RoundSeries::choose(Choice choice) {
  ghosts_.set_from_player({});
  host_.players = 1;
  choice_ = std::move(choice);
  just_opened_ = false;
  prepare(false);
}

void RoundSeries::choose_mode(sim::Mode mode) {
  preferences_.choose(profile::Setting::mode, mode);
  choose(Endless{});
}

void RoundSeries::choose_daily() { choose(DailyCourse{}); }

bool RoundSeries::choose_course(const sim::Course& course, bool received) {
  if (!may_leave_course() && course != this->course()) return false;
  choose(course);
  just_opened_ = received;
  return true;
}

bool RoundSeries::race(std::span<const replay::Run> runs) {
  if (!may_leave_course() && runs.front().course != course()) return false;
  take_request();
  ghosts_.set_from_player(runs);
  host_.players = 1;
  just_opened_ = true;
  prepare(false);
  return true;
}

void RoundSeries::leave_race() {
  if (!racing()) return;
  // A page may have fixed the course that the race brought.
  if (!may_leave_course() && *ghosts_.race_course() != chosen_course()) choice_ = *ghosts_.race_course();
  ghosts_.set_from_player({});
  just_opened_ = against_own_best_ = false;
  renew();
}

void RoundSeries::abandon(const sim::Course& impossible) {
  const auto is_it = [&](const sim::Course* other) { return other != nullptr && *other == impossible; };
  if (request_ && is_it(std::get_if<sim::Course>(&*request_))) request_.reset();
  if (is_it(std::get_if<sim::Course>(&choice_))) choice_ = Endless{};
  if (is_it(ghosts_.race_course())) ghosts_.set_from_player({});
  if (!is_it(&course())) return;
  just_opened_ = false;
  prepare(false);
}

void RoundSeries::renew() {
  if (round_.waiting()) prepare(against_own_best_);
}

void RoundSeries::set_players(int players) {
  host_.players = players;
  renew();
}

void RoundSeries::host_changed(const HostConfig& before) {
  const bool new_ghosts = host_.ghosts != before.ghosts;
  if (new_ghosts) ghosts_.set_from_host(host_.ghosts);
  const bool new_mode = host_.mode != before.mode;
  if (new_mode && host_.mode && *host_.mode != course().mode) {
    ghosts_.set_from_player({});
    if (const auto* chosen = std::get_if<sim::Course>(&choice_)) {
      if (!chosen->made) seed_ = chosen->seed;
      choice_ = Endless{};
    }
  }
  // A fixed course stays as it is at midnight.
  if (!may_leave_course() && std::holds_alternative<DailyCourse>(choice_)) choice_ = course();

  const bool new_day = host_.date.course_day() != before.date.course_day();
  if (new_ghosts || new_mode || new_day || host_.players != before.players) renew();
}

}  // namespace wingbeat::game
