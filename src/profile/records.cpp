#include "profile/records.hpp"

#include <utility>

#include "base/random.hpp"
#include "replay/code.hpp"

namespace wingbeat::profile {

sim::Seed seed_from(std::uint64_t entropy) { return Random(entropy).between(0, 999'999'999); }

sim::Seed daily_seed(int day) { return seed_from(static_cast<std::uint64_t>(day)); }

Entry entry_of(const replay::Run& run) { return {run.result.score, run.result.ticks, run.seed}; }

void KeptRun::keep_better(const KeptRun& other) {
  const bool better = other.day != day       ? other.day > day
                      : other.entry != entry ? other.entry > entry
                                             : other.code > code;
  if (better) *this = other;
}

void Board::enter(Entry entry) {
  for (Entry& place : top) {
    if (entry.score == 0 || entry == place) return;
    if (entry > place) std::swap(entry, place);
  }
}

void Streak::join(Streak other) {
  if (other.last_day > last_day) std::swap(*this, other);
  const bool touching = other.days > 0 && other.last_day >= last_day - days;
  if (touching) days = std::max(days, last_day - other.last_day + other.days);
}

std::int64_t Records::rounds() const {
  std::int64_t sum = 0;
  for (const int count : tally) sum += count;
  return sum;
}

int Records::highest_medal() const {
  int medal = medal_count;
  while (medal > 0 && tally[medal] == 0) --medal;
  return medal;
}

void Records::add(const replay::Run& run, int day) {
  Board& own = board(run.mode, run.speed);
  KeptRun kept{0, entry_of(run), replay::encode(run)};
  own.enter(kept.entry);
  own.best.keep_better(kept);
  if (run.seed == daily_seed(day)) {
    kept.day = day;
    own.daily.keep_better(kept);
    streak.join({day, 1});
  }
  int& count = tally[medal_for(run.result.score)];
  count = std::min(count + 1, max_count);
}

void Records::merge(const Records& other) {
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const Board& theirs = other.boards[index];
    for (const Entry& entry : theirs.top) boards[index].enter(entry);
    boards[index].best.keep_better(theirs.best);
    boards[index].daily.keep_better(theirs.daily);
  }
  streak.join(other.streak);
  for (std::size_t medal = 0; medal < tally.size(); ++medal)
    tally[medal] = std::max(tally[medal], other.tally[medal]);
}

}  // namespace wingbeat::profile
