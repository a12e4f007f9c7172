#include "sim/made_course.hpp"

#include <algorithm>
#include <tuple>

namespace wingbeat::sim {
namespace {

using Kind = Flaw::Kind;

std::optional<Kind> flaw_of(const Obstacle& obstacle, const Obstacle* previous) {
  if (previous && obstacle.x < previous->x) return Kind::out_of_order;
  if (previous && obstacle.x < previous->right()) return Kind::overlapping;
  if (obstacle.x < least_first_x) return Kind::too_near_start;
  if (obstacle.x > furthest_x || obstacle.x - (previous ? previous->x : 0) > longest_step)
    return Kind::too_far;
  if (obstacle.gap_bottom <= obstacle.gap_top) return Kind::gap_closed;
  if (obstacle.swing < 0 || obstacle.swing > widest_swing || obstacle.lowest_at < 0 ||
      obstacle.lowest_at >= (obstacle.swing == 0 ? 1 : swing_period)) {
    return Kind::bad_swing;
  }
  if (obstacle.gap_top < obstacle.swing || obstacle.gap_bottom > field_height - obstacle.swing)
    return Kind::gap_outside_field;
  return std::nullopt;
}

bool comes_before(Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }

}  // namespace

int MadeCourse::finish_x() const {
  constexpr int run_out = 72;
  const int last_obstacle = obstacles.empty() ? 0 : obstacles.back().right();
  return std::max(last_obstacle, dragonflies.empty() ? 0 : dragonflies.back().x) + run_out;
}

int MadeCourse::insert_dragonfly(Point centre) {
  const auto place = dragonflies.insert(std::ranges::upper_bound(dragonflies, centre, comes_before), centre);
  return static_cast<int>(place - dragonflies.begin());
}

std::optional<Flaw> find_flaw(const MadeCourse& course) {
  const auto& [obstacles, dragonflies] = course;
  if (obstacles.empty()) return Flaw{Kind::no_obstacles};
  if (obstacles.size() > max_obstacles) return Flaw{Kind::too_many_obstacles};
  if (dragonflies.size() > max_dragonflies) return Flaw{Kind::too_many_dragonflies};
  for (int index = 0; index < std::ssize(obstacles); ++index) {
    if (const auto kind = flaw_of(obstacles[index], index == 0 ? nullptr : &obstacles[index - 1]))
      return Flaw{*kind, index};
  }
  for (int index = 0; index < std::ssize(dragonflies); ++index) {
    const auto [x, y] = dragonflies[index];
    if (x < 0 || y < 0 || y > field_height) return Flaw{Kind::dragonfly_outside_field, index};
    if (index > 0 && comes_before({x, y}, dragonflies[index - 1]))
      return Flaw{Kind::dragonfly_out_of_order, index};
    if (x > furthest_x || x - obstacles.back().x > longest_step) return Flaw{Kind::dragonfly_too_far, index};
  }
  return std::nullopt;
}

}  // namespace wingbeat::sim
