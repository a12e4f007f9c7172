#include "profile/round_counts.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace wingbeat::profile {
namespace {

/// Sets each count that `other` has to `combined(own, theirs)`.
void combine(RoundCounts& counts, const RoundCounts& other, int (*combined)(int, int)) {
  for (const auto& [key, theirs] : other.medals) {
    MedalCounts& own = counts.medals[key];
    std::ranges::transform(own, theirs, own.begin(), combined);
  }
  for (const auto& [course, theirs] : other.daily_tries) {
    int& own = counts.daily_tries[course];
    own = combined(own, theirs);
  }
  counts.scoreless = combined(counts.scoreless, other.scoreless);
}

}  // namespace

std::int64_t RoundCounts::rounds() const {
  std::int64_t sum = 0;
  for (const auto& [key, counts] : medals) {
    for (const int with_medal : counts) sum += with_medal;
  }
  return sum;
}

void RoundCounts::count(const Outcome& outcome) {
  const replay::Run& run = outcome.run;
  RoundCounts round{.scoreless = run.result.score == 0 ? 1 : 0};
  if (!run.course.made) round.medals[table_key(run)][sim::medal_for(run.result.score)] = 1;
  if (outcome.is_daily()) round.daily_tries[{outcome.began.course_day(), run.course.mode}] = 1;
  add(round);
}

void RoundCounts::add(const RoundCounts& other) {
  combine(*this, other, [](int own, int theirs) { return std::min(own + theirs, max_count); });
}

void RoundCounts::merge(const RoundCounts& other) {
  combine(*this, other, [](int own, int theirs) { return std::max(own, theirs); });
}

RoundCounts RoundCounts::excess_over(const RoundCounts& other) const {
  RoundCounts excess = *this;
  combine(excess, other, [](int own, int theirs) { return std::max(own - theirs, 0); });
  std::erase_if(excess.medals, [](const auto& table) { return table.second == MedalCounts{}; });
  std::erase_if(excess.daily_tries, [](const auto& tries) { return tries.second == 0; });
  return excess;
}

void RoundCounts::forget_distant(int today) {
  while (daily_tries.size() > most_daily_courses) {
    const auto first = daily_tries.begin();
    const auto last = std::prev(daily_tries.end());
    daily_tries.erase(std::abs(first->first.day - today) >= std::abs(last->first.day - today) ? first : last);
  }
}

}  // namespace wingbeat::profile
