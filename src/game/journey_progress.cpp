#include "game/journey_progress.hpp"

#include <algorithm>
#include <span>

namespace wingbeat::game {
namespace {

using sim::chapter_length;
using sim::journey_length;

/// How many courses are unfinished, from the index `begin` to just before `end`.
int missing(const JourneyProgress& progress, int begin, int end) {
  return static_cast<int>(std::count_if(progress.stars.begin() + begin, progress.stars.begin() + end,
                                        [](profile::Stars won) { return won.best() == 0; }));
}

int trail_at(int stars) {
  return static_cast<int>(
      std::ranges::count_if(stars_for_trails, [&](int needed) { return stars >= needed; }));
}

}  // namespace

JourneyProgress::JourneyProgress(const profile::Records& records) {
  for (int index = 0; profile::Stars & won : stars) {
    won = records.stars(sim::journey_key(index++));
    total += won.best();
  }
}

int JourneyProgress::finished_in_journey() const {
  return journey_length - missing(*this, 0, journey_length);
}

int JourneyProgress::stars_in(int chapter) const {
  int sum = 0;
  for (const profile::Stars won : std::span(stars).subspan(chapter * chapter_length, chapter_length))
    sum += won.best();
  return sum;
}

bool JourneyProgress::is_open(int index) const {
  if (stars[index].best() > 0) return true;
  if (index < journey_length) return missing(*this, 0, index) < 2;
  return finished_in_journey() >= finishes_for_wild_skies && missing(*this, journey_length, index) < 2;
}

std::optional<int> JourneyProgress::next_in(int chapter) const {
  for (int index = chapter * chapter_length; index < (chapter + 1) * chapter_length; ++index) {
    if (stars[index].best() == 0 && is_open(index)) return index;
  }
  return std::nullopt;
}

int JourneyProgress::next_from(std::optional<int> index) const {
  if (index && is_open(*index)) {
    if (stars[*index].best() == 0) return *index;
    // After the journey's last course, what is missing from the journey comes before Wild Skies.
    const int next = *index + 1;
    if (next != journey_length && next < sim::designed_course_count && is_open(next)) return next;
  }
  const int first = index >= journey_length ? journey_length / chapter_length : 0;
  for (int chapter = first; chapter < first + sim::chapter_count; ++chapter) {
    if (const std::optional<int> next = next_in(chapter % sim::chapter_count)) return *next;
  }
  return (index.value_or(-1) + 1) % sim::designed_course_count;
}

Milestones milestones_between(const JourneyProgress& before, const JourneyProgress& after) {
  const auto completed = [&](int begin, int end) {
    return missing(before, begin, end) > 0 && missing(after, begin, end) == 0;
  };
  return {.new_trail = trail_at(after.total) > trail_at(before.total),
          .opened_wild_skies = before.finished_in_journey() < finishes_for_wild_skies &&
                               after.finished_in_journey() >= finishes_for_wild_skies,
          .ended_journey = completed(0, journey_length),
          .ended_wild_skies = completed(journey_length, sim::designed_course_count)};
}

int trail_for(const profile::Records& records) {
  int total = 0;
  for (const auto& [key, stars] : records.journey) total += stars.best();
  return trail_at(total);
}

}  // namespace wingbeat::game
