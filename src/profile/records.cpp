#include "profile/records.hpp"

#include <cstdlib>
#include <functional>
#include <utility>

#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/medals.hpp"

namespace wingbeat::profile {
namespace {

/// The date to measure nearness from. Under a clock that cannot be right, the latest is the nearest.
Date reference_date(Date today) { return is_plausible(today) ? today : Date{max_minutes}; }

}  // namespace

Entry entry_of(const replay::Run& run) { return {run.result.score, run.result.ticks, run.course.seed}; }

int stars_of(const replay::Run& run) {
  if (!run.course.made || run.result.cause != sim::Cause::finish) return 0;
  const int missed = run.course.made->full_score() - run.result.score;
  return missed <= 0 ? max_stars : missed <= std::ssize(run.course.made->dragonflies()) / 2 ? 2 : 1;
}

void SavedRun::keep_better(const SavedRun& other, int today) {
  const int nearer = std::abs(day - today) - std::abs(other.day - today);
  const bool better = nearer != 0            ? nearer > 0
                      : other.entry != entry ? other.entry > entry
                                             : other.code > code;
  if (!other.code.empty() && (better || code.empty())) *this = other;
}

void ScoreTable::enter(Entry entry) {
  for (Entry& place : top) {
    if (entry.score == 0 || entry == place) return;
    if (entry > place) std::swap(entry, place);
  }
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
  const auto found = made_bests.find({replay::encode_course(course), speed});
  if (found == made_bests.end()) return {};
  return {found->second.run.entry.score, found->second.finished};
}

std::optional<replay::Run> Records::best_run_on(const sim::Course& course, int speed) const {
  SavedRun best;
  if (!course.made) {
    const ScoreTable& scores = table({course.ruleset->version, course.mode, speed});
    for (const SavedRun* saved : {&scores.best, &scores.daily}) {
      if (saved->entry.seed == course.seed) best.keep_better({0, saved->entry, saved->code});
    }
  } else if (const auto found = made_bests.find({replay::encode_course(course), speed});
             found != made_bests.end()) {
    best = found->second.run;
  }
  replay::Verdict verdict = replay::verify(best.code);
  if (verdict.fault != replay::Fault::none) return std::nullopt;
  return std::move(verdict.run);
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

int Records::highest_medal() const {
  int highest = 0;
  for (const auto& [device, own] : counts) {
    for (const auto& [key, won] : own.medals) {
      for (int medal = highest + 1; medal <= sim::medal_count; ++medal) {
        if (won[medal] > 0) highest = medal;
      }
    }
  }
  return highest;
}

void Records::add(const Outcome& outcome, Date today) {
  if (outcome.run.course.made)
    add_made(outcome);
  else
    add_endless(outcome, today);
  counts[this_device].count(outcome);
  if (counts[this_device] == RoundCounts{}) counts.erase(this_device);
}

void Records::add_endless(const Outcome& outcome, Date today) {
  const replay::Run& run = outcome.run;
  ScoreTable& own = table_to_write(table_key(run));
  SavedRun kept{0, entry_of(run), replay::encode(run)};
  own.enter(kept.entry);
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
  enter_made_best({replay::encode_course(run.course), run.speed},
                  {{0, entry_of(run), replay::encode(run)}, earned > 0, in_journey, flown});
  if (in_journey)
    enter_stars(outcome.journey_key, run.speed == replay::full_speed ? Stars{earned, 0} : Stars{0, earned});
}

void Records::enter_made_best(const CodeAndSpeed& course, const MadeBest& best) {
  MadeBest& own = made_bests[course];
  own.run.keep_better(best.run);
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
  for (const auto& [course, best] : other.made_bests) enter_made_best(course, best);
  for (const auto& [key, earned] : other.journey) enter_stars(key, earned);
  for (const Streak streak : other.streaks.all()) streaks.add(streak);
  streaks.forget_distant(today.local_day());

  for (const auto& [device, theirs] : other.counts) counts[device].merge(theirs);
  std::vector<std::pair<std::int64_t, DeviceId>> by_rounds;
  for (auto& [device, own] : counts) {
    own.forget_distant(today.course_day());
    if (device != this_device) by_rounds.emplace_back(own.rounds(), device);
  }
  std::ranges::sort(by_rounds, std::greater());
  for (std::size_t i = most_devices; i < by_rounds.size(); ++i) counts.erase(by_rounds[i].second);
}

void Records::forget_old_bests(const Library& library) {
  if (made_bests.size() <= most_made_bests) return;
  std::vector<std::pair<std::int64_t, CodeAndSpeed>> by_date;
  for (const auto& [course, best] : made_bests) {
    if (!best.in_journey && !library.has_code(course.first)) by_date.emplace_back(best.flown, course);
  }
  std::ranges::sort(by_date, std::greater());
  for (std::size_t i = most_made_bests; i < by_date.size(); ++i) made_bests.erase(by_date[i].second);
}

}  // namespace wingbeat::profile
