#include "profile/records.hpp"

#include <cstdlib>
#include <utility>

#include "base/random.hpp"
#include "replay/code.hpp"

namespace wingbeat::profile {

sim::Seed seed_from(std::uint64_t entropy) { return Random(entropy).between(0, 999'999'999); }

sim::Seed daily_seed(int day) { return seed_from(static_cast<std::uint64_t>(day)); }

Entry entry_of(const replay::Run& run) { return {run.result.score, run.result.ticks, run.seed}; }

BoardKey board_key(const replay::Run& run) { return {run.ruleset->version, run.mode, run.speed}; }

void KeptRun::keep_better(const KeptRun& other, int today) {
  const int nearer = std::abs(day - today) - std::abs(other.day - today);
  const bool better = nearer != 0            ? nearer > 0
                      : other.entry != entry ? other.entry > entry
                                             : other.code > code;
  if (!other.code.empty() && (better || code.empty())) *this = other;
}

void Board::enter(Entry entry) {
  for (Entry& place : top) {
    if (entry.score == 0 || entry == place) return;
    if (entry > place) std::swap(entry, place);
  }
}

void Board::enter_course(CourseBest flown) {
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

int Board::best_on(sim::Seed seed) const {
  int score = daily.entry.seed == seed ? daily.entry.score : 0;
  for (const Entry& entry : top) {
    if (entry.seed == seed) score = std::max(score, entry.score);
  }
  for (const CourseBest& course : courses) {
    if (course.entry.seed == seed) score = std::max(score, course.entry.score);
  }
  return score;
}

const Board& Records::board(BoardKey key) const {
  static const Board empty;
  const auto found = std::ranges::find(boards_, key, &Board::key);
  return found == boards_.end() ? empty : *found;
}

Board& Records::board_to_write(BoardKey key) {
  const auto place = std::ranges::find_if(boards_, [&](const Board& board) { return board.key >= key; });
  return place != boards_.end() && place->key == key ? *place : *boards_.insert(place, Board{.key = key});
}

std::int64_t Records::rounds() const {
  std::int64_t sum = 0;
  for (const Board& board : boards_) {
    for (const int count : board.tally) sum += count;
  }
  return sum;
}

int Records::highest_medal() const {
  int highest = 0;
  for (const Board& board : boards_) {
    for (int medal = highest + 1; medal <= medal_count; ++medal) {
      if (board.tally[medal] > 0) highest = medal;
    }
  }
  return highest;
}

void Records::add(const Outcome& outcome, Date today) {
  const replay::Run& run = outcome.run;
  const int day = outcome.began.course_day();
  Board& own = board_to_write(board_key(run));
  KeptRun kept{0, entry_of(run), replay::encode(run)};
  own.enter(kept.entry);
  own.best.keep_better(kept);
  if (outcome.fixed_course) own.enter_course({day, kept.entry});
  if (run.seed == daily_seed(day)) {
    kept.day = day;
    own.daily.keep_better(kept, today.course_day());
    streaks.add({outcome.began.local_day(), 1});
  }
  int& count = own.tally[medal_for(run.result.score)];
  count = std::min(count + 1, max_count);
}

void Records::merge(const Records& other, Date today) {
  for (const Board& theirs : other.boards_) {
    Board& own = board_to_write(theirs.key);
    for (const Entry& entry : theirs.top) own.enter(entry);
    for (const CourseBest& course : theirs.courses) own.enter_course(course);
    own.best.keep_better(theirs.best);
    own.daily.keep_better(theirs.daily, today.course_day());
    for (int medal = 0; medal <= medal_count; ++medal)
      own.tally[medal] = std::max(own.tally[medal], theirs.tally[medal]);
  }
  for (const Streak streak : other.streaks.all()) streaks.add(streak);
  streaks.forget_distant(today.local_day());
}

}  // namespace wingbeat::profile
