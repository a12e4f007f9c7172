#include "game/course_checks.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::game {
namespace {

constexpr int slices_at_once = 8;
constexpr int slices_a_frame = 3;

bool completes(pilot::CourseCheck& check, int slices) {
  while (slices-- > 0) {
    if (check.work()) return true;
  }
  return false;
}

}  // namespace

bool CourseChecks::admit(const sim::Course& course) {
  if (is_pending(course)) return true;
  pilot::CourseCheck check(course);
  if (completes(check, slices_at_once)) return check.passable();
  pending_.push_back(std::move(check));
  return true;
}

bool CourseChecks::is_pending(const sim::Course& course) const {
  return std::ranges::find(pending_, course, &pilot::CourseCheck::course) != pending_.end();
}

std::optional<sim::Course> CourseChecks::work() {
  // The latest is the likeliest to be on show.
  if (!busy() || !completes(pending_.back(), slices_a_frame)) return std::nullopt;
  const pilot::CourseCheck check = std::move(pending_.back());
  pending_.pop_back();
  return check.passable() ? std::nullopt : std::optional(check.course());
}

}  // namespace wingbeat::game
