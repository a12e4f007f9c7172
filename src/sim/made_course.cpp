#include "sim/made_course.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wingbeat::sim {
namespace {

using Problem = Flaw::Problem;

std::vector<Thing> as_things(const std::vector<Obstacle>& obstacles, const std::vector<Point>& dragonflies,
                             const std::vector<Zone>& zones) {
  std::vector<Thing> things;
  things.reserve(obstacles.size() + dragonflies.size() + zones.size());
  for (const Obstacle& obstacle : obstacles) things.push_back(Thing::of(obstacle));
  for (const Point centre : dragonflies) things.push_back(Thing::dragonfly(centre));
  for (const Zone& zone : zones) things.push_back(Thing::of(zone));
  return things;
}

/// `previous` is the thing of the same kind before it, if there is one.
std::optional<Problem> problem_of_place(const MadeCourse& course, const Thing& thing, const Thing* previous) {
  if (previous && thing.x < previous->right()) return Problem::overlapping;
  if (thing.x < row_of(thing.kind).least_x) return Problem::too_near_start;
  const bool is_obstacle = thing.kind == Kind::obstacle;
  const int from = !is_obstacle ? course.obstacles().back().x : previous ? previous->x : 0;
  if (thing.x + thing.width > std::min(furthest_x, std::min(from, furthest_x) + longest_step))
    return Problem::too_far;
  return std::nullopt;
}

std::optional<Flaw> flaw_of(const MadeCourse& course, int index, const Thing* previous) {
  const Thing& thing = course.things()[index];
  if (const auto problem = problem_of_place(course, thing, previous)) return Flaw{*problem, index};
  for (const Field& field : row_of(thing.kind).fields) {
    const int most = field.member == &Thing::lowest_at && thing.swing == 0 ? 0 : field.most;
    if (thing.*field.member < field.least || thing.*field.member > most)
      return Flaw{Problem::bad_field, index, &field};
  }
  if (thing.kind != Kind::obstacle) return std::nullopt;
  if (thing.gap_bottom <= thing.gap_top) return Flaw{Problem::gap_closed, index};
  if (thing.gap_top < thing.swing || thing.gap_bottom > field_height - thing.swing)
    return Flaw{Problem::gap_outside_field, index};
  return std::nullopt;
}

}  // namespace

MadeCourse::MadeCourse(std::vector<Thing> things) : things_(std::move(things)) {
  std::ranges::sort(things_);
  for (const Thing& thing : things_) {
    if (thing.kind == Kind::obstacle)
      obstacles_.push_back(thing.as_obstacle(static_cast<int>(obstacles_.size())));
    if (thing.kind == Kind::dragonfly) dragonflies_.push_back({thing.x, thing.y});
    if (thing.kind == Kind::zone) zones_.push_back(thing.as_zone());
    finish_x_ = std::max(finish_x_, thing.right() + run_out);
  }
}

MadeCourse::MadeCourse(const std::vector<Obstacle>& obstacles, const std::vector<Point>& dragonflies,
                       const std::vector<Zone>& zones)
    : MadeCourse(as_things(obstacles, dragonflies, zones)) {}

int MadeCourse::index_of(const Thing& thing) const {
  return static_cast<int>(std::ranges::lower_bound(things_, thing) - things_.begin());
}

int MadeCourse::index_in_kind(int index) const {
  return static_cast<int>(
      std::ranges::count(things_.begin(), things_.begin() + index, things_[index].kind, &Thing::kind));
}

const Zone* MadeCourse::zone_at(int x) const {
  const auto zone = std::ranges::upper_bound(zones_, x, {}, &Zone::right);
  return zone != zones_.end() && zone->x <= x ? &*zone : nullptr;
}

std::int32_t MadeCourse::tick_at(const Rules& rules, int x) const {
  std::int32_t tick = 0;
  int flown = 0;
  const auto fly_to = [&](int column, int speed) {
    const int ticks = std::max(0, std::min(column, x) * units_per_pixel - flown + speed - 1) / speed;
    tick += ticks;
    flown += ticks * speed;
  };
  for (const Zone& zone : zones_) {
    fly_to(zone.x, rules.start_speed);
    fly_to(zone.right(), zone.air().forward_speed(rules.start_speed));
  }
  fly_to(x, rules.start_speed);
  return tick;
}

int MadeCourse::full_score() const {
  int score = 0;
  for (const Thing& thing : things_) score += row_of(thing.kind).points;
  return score;
}

std::optional<Flaw> find_flaw(const MadeCourse& course) {
  const std::vector<Thing>& things = course.things();
  if (course.obstacles().empty()) return Flaw{Problem::no_obstacles};
  std::array<int, kind_count> counts{};
  for (int index = 0; index < std::ssize(things); ++index) {
    const Kind kind = things[index].kind;
    if (++counts[static_cast<std::size_t>(kind)] > row_of(kind).most) return Flaw{Problem::too_many, index};
  }
  std::array<const Thing*, kind_count> last_of_kind{};
  for (int index = 0; index < std::ssize(things); ++index) {
    const Thing*& previous = last_of_kind[static_cast<std::size_t>(things[index].kind)];
    if (const auto flaw = flaw_of(course, index, std::exchange(previous, &things[index]))) return flaw;
  }
  return std::nullopt;
}

}  // namespace wingbeat::sim
