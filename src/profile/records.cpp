#include "profile/records.hpp"

#include <cstdlib>
#include <functional>
#include <tuple>
#include <utility>

#include "replay/code.hpp"
#include "replay/ranking.hpp"
#include "sim/medals.hpp"

namespace wingbeat::profile {
namespace {

/// The date to measure nearness from. Under a clock that cannot be right, the latest is the nearest.
Date reference_date(Date today) { return is_plausible(today) ? today : Date{max_minutes}; }

/// The order of `replay::ranks_above`, in which the codes decide a tie, so that merging is the same either
/// way.
bool is_better(const replay::Run& run, const replay::Run& other) {
  if (run == other || replay::ranks_above(other, run)) return false;
  return replay::ranks_above(run, other) || replay::encode(run) > replay::encode(other);
}

}  // namespace

Entry entry_of(const replay::Run& run) { return {run.result.score, run.result.ticks, run.course.seed}; }

int stars_of(const replay::Run& run) {
  if (!run.course.made || run.result.cause != sim::Cause::finish) return 0;
  const int missed = run.course.made->full_score() - run.result.score;
  return missed <= 0 ? max_stars : missed <= std::ssize(run.course.made->dragonflies()) / 2 ? 2 : 1;
}

void SavedRun::keep_better(const SavedRun& other, int today) {
  const auto merit = [today](const SavedRun& run) {
    return std::tuple(-std::abs(run.day - today), run.entry, std::string_view(run.code), run.tries > 0,
                      -run.tries);
  };
  const bool better = merit(other) > merit(*this);
  if (!other.code.empty() && (better || code.empty())) *this = other;
}

void ScoreTable::enter(Entry entry) {
  if (entry.score == 0) return;
  Entry* replaced = &top.back();
  for (Entry& place : top) {
    if (place == entry || (entry.round != 0 && place.round == entry.round)) replaced = &place;
  }
  *replaced = std::max(*replaced, entry);
  std::ranges::sort(top, std::greater());
}

void ScoreTable::enter_course(CourseBest flown) {
  const auto same = std::ranges::find_if(
      courses, [&](const CourseBest& kept) { return kept.entry.seed == flown.entry.seed; });
  if (same != courses.end()) {
    flown = {std::max(flown.day, same->day), std::max(flown.entry, same->entry)};
    courses.erase(same);
  }
  for (CourseBest& place : courses) {
    if (flown > place) std::swap(flown, place);
  }
  if (courses.size() < most_courses) courses.push_back(flown);
}

int ScoreTable::best_on(sim::Seed seed) const {
  int score = daily.entry.seed == seed ? daily.entry.score : 0;
  for (const Entry& entry : top) {
    if (entry.seed == seed) score = std::max(score, entry.score);
  }
  for (const CourseBest& course : courses) {
    if (course.entry.seed == seed) score = std::max(score, course.entry.score);
  }
  return score;
}

const ScoreTable& Records::table(ScoreTableKey key) const {
  static const ScoreTable empty;
  const auto found = std::ranges::find(tables_, key, &ScoreTable::key);
  return found == tables_.end() ? empty : *found;
}

ScoreTable& Records::table_to_write(ScoreTableKey key) {
  const auto place = std::ranges::lower_bound(tables_, key, {}, &ScoreTable::key);
  return place != tables_.end() && place->key == key ? *place
                                                     : *tables_.insert(place, ScoreTable{.key = key});
}

BestOnCourse Records::best_on(const sim::Course& course, int speed) const {
  if (!course.made) return {table({course.ruleset->version, course.mode, speed}).best_on(course.seed)};
  const auto found = made_bests.find({key_of(course), speed});
  if (found == made_bests.end()) return {};
  const replay::Run& run = found->second.run;
  const int flaps = run.result.cause == sim::Cause::finish ? static_cast<int>(run.flaps.size()) : 0;
  return {run.result.score, found->second.finished, flaps};
}

std::optional<replay::Run> Records::best_run_on(const sim::Course& course, int speed) const {
  SavedRun best;
  if (!course.made) {
    const ScoreTable& scores = table({course.ruleset->version, course.mode, speed});
    for (const SavedRun* saved : {&scores.best, &scores.daily}) {
      if (saved->entry.seed == course.seed) best.keep_better({0, saved->entry, saved->code});
    }
  } else if (const auto found = made_bests.find({key_of(course), speed}); found != made_bests.end()) {
    best.code = replay::encode(found->second.run);
  }
  replay::Verdict verdict = replay::verify(best.code);
  if (verdict.fault != replay::Fault::none) return std::nullopt;
  return std::move(verdict.run);
}

const replay::Run* Records::best_sent_on(const sim::Course& course) const {
  const replay::Run* best = nullptr;
  for (const auto& [code, run] : sent) {
    if (run.course == course && (!best || replay::ranks_above(run, *best))) best = &run;
  }
  return best;
}

Stars Records::stars(std::string_view journey_key) const {
  const auto found = journey.find(journey_key);
  return found == journey.end() ? Stars{} : found->second;
}

RoundCounts Records::total_counts() const {
  RoundCounts total;
  for (const auto& [device, own] : counts) total.add(own);
  return total;
}

int Records::tries_so_far(const Outcome& outcome) const {
  return outcome.is_daily() ? daily_tries(outcome.began.course_day(), outcome.run.course.mode) : 0;
}

int Records::highest_medal() const {
  int highest = 0;
  for (const auto& [device, own] : counts) {
    for (const auto& [key, won] : own.at_least) {
      for (int medal = highest + 1; medal <= sim::medal_count; ++medal) {
        if (won[medal] > 0) highest = medal;
      }
    }
  }
  return highest;
}

void Records::count(DeviceId device, const RoundCounts& rounds) {
  if (rounds != RoundCounts{}) counts[device].add(rounds);
}

void Records::add(const Outcome& outcome, RoundId round, Date today) {
  if (outcome.run.course.made)
    add_made(outcome);
  else
    add_endless(outcome, round, today);
}

void Records::add_sent(const replay::Run& run, Date now) {
  sent.emplace(replay::encode(run), run);
  if (run.course.made) add_made({run, now});
}

void Records::add_endless(const Outcome& outcome, RoundId round, Date today) {
  const replay::Run& run = outcome.run;
  ScoreTable& own = table_to_write(table_key(run));
  SavedRun kept{0, entry_of(run), replay::encode(run), tries_so_far(outcome)};
  own.enter({run.result.score, run.result.ticks, run.course.seed, round});
  own.best.keep_better(kept);
  if (outcome.fixed_course) {
    const int latest_day = own.courses.empty() ? 0 : own.courses.front().day;
    own.enter_course({is_plausible(outcome.began) ? outcome.began.course_day() : latest_day, kept.entry});
  }
  if (outcome.is_daily()) {
    kept.day = outcome.began.course_day();
    own.daily.keep_better(kept, reference_date(today).course_day());
    streaks.add({outcome.began.local_day(), 1});
  }
}

void Records::add_made(const Outcome& outcome) {
  const replay::Run& run = outcome.run;
  const bool in_journey = is_journey_key(outcome.journey_key);
  std::int64_t flown = is_plausible(outcome.began) ? outcome.began.minutes : 0;
  for (const auto& [course, best] : made_bests)
    flown = std::max(flown, std::min(best.flown + 1, max_minutes));
  const int earned = stars_of(run);
  enter_made_best({run, earned > 0, in_journey, flown});
  if (in_journey)
    enter_stars(outcome.journey_key, run.speed == replay::full_speed ? Stars{earned, 0} : Stars{0, earned});
}

void Records::enter_made_best(const MadeBest& best) {
  MadeBest& own = made_bests.try_emplace({key_of(best.run.course), best.run.speed}, best).first->second;
  if (is_better(best.run, own.run)) own.run = best.run;
  own.finished = own.finished || best.finished;
  own.in_journey = own.in_journey || best.in_journey;
  own.flown = std::max(own.flown, best.flown);
}

void Records::enter_stars(std::string_view journey_key, Stars earned) {
  if (earned == Stars{}) return;
  Stars& own = journey[std::string(journey_key)];
  own = {std::max(own.full_speed, earned.full_speed), std::max(own.slowed, earned.slowed)};
}

void Records::merge(const Records& other, Date today) {
  today = reference_date(today);
  for (const ScoreTable& theirs : other.tables_) {
    ScoreTable& own = table_to_write(theirs.key);
    for (const Entry& entry : theirs.top) own.enter(entry);
    for (const CourseBest& course : theirs.courses) own.enter_course(course);
    own.best.keep_better(theirs.best);
    own.daily.keep_better(theirs.daily, today.course_day());
  }
  for (const auto& [course, best] : other.made_bests) enter_made_best(best);
  sent.insert(other.sent.begin(), other.sent.end());
  for (const auto& [key, earned] : other.journey) enter_stars(key, earned);
  for (const Streak streak : other.streaks.all()) streaks.add(streak);
  streaks.forget_distant(today.local_day());

  for (const auto& [device, theirs] : other.counts) counts[device].merge(theirs);
  included.insert(other.included.begin(), other.included.end());
  for (const DeviceId copy : included) counts.erase(copy);
  for (auto& [device, own] : counts) own.forget_distant(today.course_day());
}

void Records::forget_old_bests(const Library& library) {
  if (made_bests.size() <= most_made_bests) return;
  std::vector<std::pair<std::int64_t, KeyAndSpeed>> by_date;
  for (const auto& [course, best] : made_bests) {
    if (!best.in_journey && !library.has_key(course.first)) by_date.emplace_back(best.flown, course);
  }
  std::ranges::sort(by_date, std::greater());
  for (std::size_t i = most_made_bests; i < by_date.size(); ++i) made_bests.erase(by_date[i].second);
}

}  // namespace wingbeat::profile
