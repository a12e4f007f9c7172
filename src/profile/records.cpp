#include "profile/records.hpp"

#include <cstdlib>
#include <utility>

#include "replay/code.hpp"
#include "sim/medals.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::profile {

Entry entry_of(const replay::Run& run) { return {run.result.score, run.result.ticks, run.course.seed}; }

ScoreTableKey table_key(const replay::Run& run) {
  return {run.course.ruleset->version, run.course.mode, run.speed};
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
  const auto place = std::ranges::find_if(tables_, [&](const ScoreTable& table) { return table.key >= key; });
  return place != tables_.end() && place->key == key ? *place
                                                     : *tables_.insert(place, ScoreTable{.key = key});
}

std::int64_t Records::rounds() const {
  std::int64_t sum = 0;
  for (const ScoreTable& table : tables_) {
    for (const int count : table.medal_counts) sum += count;
  }
  return sum;
}

int Records::highest_medal() const {
  int highest = 0;
  for (const ScoreTable& table : tables_) {
    for (int medal = highest + 1; medal <= sim::medal_count; ++medal) {
      if (table.medal_counts[medal] > 0) highest = medal;
    }
  }
  return highest;
}

void Records::add(const Outcome& outcome, Date today) {
  const replay::Run& run = outcome.run;
  const int day = outcome.began.course_day();
  ScoreTable& own = table_to_write(table_key(run));
  SavedRun kept{0, entry_of(run), replay::encode(run)};
  own.enter(kept.entry);
  own.best.keep_better(kept);
  if (outcome.fixed_course) own.enter_course({day, kept.entry});
  if (run.course.seed == sim::daily_seed(day)) {
    kept.day = day;
    own.daily.keep_better(kept, today.course_day());
    streaks.add({outcome.began.local_day(), 1});
  }
  int& count = own.medal_counts[sim::medal_for(run.result.score)];
  count = std::min(count + 1, max_count);
}

void Records::merge(const Records& other, Date today) {
  for (const ScoreTable& theirs : other.tables_) {
    ScoreTable& own = table_to_write(theirs.key);
    for (const Entry& entry : theirs.top) own.enter(entry);
    for (const CourseBest& course : theirs.courses) own.enter_course(course);
    own.best.keep_better(theirs.best);
    own.daily.keep_better(theirs.daily, today.course_day());
    for (int medal = 0; medal <= sim::medal_count; ++medal)
      own.medal_counts[medal] = std::max(own.medal_counts[medal], theirs.medal_counts[medal]);
  }
  for (const Streak streak : other.streaks.all()) streaks.add(streak);
  streaks.forget_distant(today.local_day());
}

}  // namespace wingbeat::profile
