#include "profile/round_counts.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace wingbeat::profile {
namespace {

/// Sets each count that `other` has to `combined(own, theirs)`.
void combine(RoundCounts& counts, const RoundCounts& other, int (*combined)(int, int)) {
  for (const auto& [key, theirs] : other.at_least) {
    MedalCounts& own = counts.at_least[key];
    std::ranges::transform(own, theirs, own.begin(), combined);
  }
  for (const auto& [course, theirs] : other.daily_tries) {
    int& own = counts.daily_tries[course];
    own = combined(own, theirs);
  }
  counts.scoreless = combined(counts.scoreless, other.scoreless);
}

}  // namespace

MedalCounts at_least_from_exact(MedalCounts counts) {
  for (int medal = sim::medal_count - 1; medal >= 0; --medal)
    counts[medal] = std::min(counts[medal] + counts[medal + 1], max_count);
  return counts;
}

MedalCounts exact_from_at_least(MedalCounts counts) {
  for (int medal = 0; medal < sim::medal_count; ++medal) counts[medal] -= counts[medal + 1];
  return counts;
}

RoundCounts RoundCounts::of(const Outcome& outcome) {
  const replay::Run& run = outcome.run;
  RoundCounts round{.scoreless = run.result.score == 0 ? 1 : 0};
  if (!run.course.made)
    std::fill_n(round.at_least[table_key(run)].begin(), sim::medal_for(run.result.score) + 1, 1);
  if (outcome.is_daily()) round.daily_tries[{outcome.began.course_day(), run.course.mode}] = 1;
  return round;
}

std::int64_t RoundCounts::rounds() const {
  std::int64_t sum = 0;
  for (const auto& [key, counts] : at_least) sum += counts[0];
  return sum;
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
  std::erase_if(excess.at_least, [](const auto& table) { return table.second == MedalCounts{}; });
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
