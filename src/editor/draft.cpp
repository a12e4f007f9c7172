#include "editor/draft.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wingbeat::editor {
namespace {

using assets::obstacle_width;
using sim::field_height;
using Kind = Part::Kind;

/// The edges of a gap stay far enough apart for each to be picked up.
constexpr int least_gap = 32;
constexpr int small_swing = 20;
constexpr int large_swing = 40;
constexpr std::size_t most_undo_steps = 500;

struct Lists {
  std::vector<sim::Obstacle> obstacles;
  std::vector<Point> dragonflies;
  std::vector<sim::Zone> zones;

  Lists(const sim::MadeCourse& made)
      : obstacles(made.obstacles()), dragonflies(made.dragonflies()), zones(made.zones()) {}
  operator sim::MadeCourse() const { return {obstacles, dragonflies, zones}; }
};

/// Like `std::clamp`, but `low` wins where there is no room.
int keep_within(int value, int low, int high) { return std::max(low, std::min(value, high)); }

/// Moves the gap's edges down by `by`: both, or the one that `kind` or a half obstacle singles out.
void move_gap(sim::Obstacle& obstacle, Kind kind, int by) {
  const int ceiling = obstacle.swing;
  const int ground = field_height - obstacle.swing;
  std::int32_t& top = obstacle.gap_top;
  std::int32_t& bottom = obstacle.gap_bottom;
  if (kind == Kind::gap_top || !obstacle.has_lower()) {
    top = keep_within(top + by, ceiling, (obstacle.has_lower() ? bottom : ground) - least_gap);
    bottom = keep_within(top + least_gap, bottom, ground);
  } else if (kind == Kind::gap_bottom || !obstacle.has_upper()) {
    bottom = std::min(std::max(bottom + by, (obstacle.has_upper() ? top : ceiling) + least_gap), ground);
    top = keep_within(bottom - least_gap, ceiling, top);
  } else {
    by = keep_within(by, ceiling - top, ground - bottom);
    top += by;
    bottom = std::min(bottom + by, ground);
  }
}

/// The nearest place to `x` for the obstacle at `index` that its neighbours allow.
int between_neighbours(const std::vector<sim::Obstacle>& all, int index, int x) {
  int low = index == 0 ? sim::least_first_x : all[index - 1].right();
  int high = std::min((index == 0 ? 0 : all[index - 1].x) + sim::longest_step, sim::furthest_x);
  if (index + 1 < std::ssize(all)) {
    low = std::max(low, all[index + 1].x - sim::longest_step);
    high = std::min(high, all[index + 1].x - obstacle_width);
  }
  return keep_within(x, low, high);
}

}  // namespace

sim::Course starter_course() {
  constexpr sim::Layout pair = sim::Layout::pair;
  return sim::make_course(
      0, {{{0, 180, 120, 280, pair}, {1, 440, 80, 240, pair}, {2, 700, 130, 290, pair}}, {{596, 190}}});
}

int Draft::passing_tick(int obstacle_x) const {
  return made().tick_at(course().rules(), obstacle_x + obstacle_width / 2);
}

sim::Obstacle Draft::as_passed(int index) const {
  const sim::Obstacle& obstacle = made().obstacles()[index];
  return obstacle.at(passing_tick(obstacle.x));
}

Point Draft::handle_of(Part part) const {
  if (part.is_dragonfly()) return made().dragonflies()[part.index];
  const sim::Obstacle obstacle = as_passed(part.index);
  const int x = obstacle.x + obstacle_width / 2;
  if (part.kind == Kind::gap_top || !obstacle.has_lower()) return {x, obstacle.gap_top};
  if (part.kind == Kind::gap_bottom || !obstacle.has_upper()) return {x, obstacle.gap_bottom};
  return {x, (obstacle.gap_top + obstacle.gap_bottom) / 2};
}

std::optional<Part> Draft::part_at(Point at, int reach) const {
  std::optional<Part> nearest;
  int least_distance = reach + 1;
  for (int index = 0; const Point centre : made().dragonflies()) {
    const int distance = std::max(std::abs(centre.x - at.x), std::abs(centre.y - at.y));
    if (distance < least_distance) nearest = Part{Kind::dragonfly, index};
    least_distance = std::min(least_distance, distance);
    ++index;
  }
  if (nearest) return nearest;
  least_distance = obstacle_width / 2 + reach / 2;
  for (int index = 0; index < std::ssize(made().obstacles()); ++index) {
    const sim::Obstacle obstacle = as_passed(index);
    const int distance = std::abs(obstacle.x + obstacle_width / 2 - at.x);
    if (distance > least_distance) continue;
    least_distance = distance;
    nearest = Part{Kind::obstacle, index};
    // A half obstacle has no gap to resize.
    if (obstacle.layout != sim::Layout::pair) continue;
    const int edge_reach = std::min(reach, (obstacle.gap_bottom - obstacle.gap_top) / 2);
    if (std::abs(at.y - obstacle.gap_top) <= edge_reach) nearest = Part{Kind::gap_top, index};
    if (std::abs(at.y - obstacle.gap_bottom) <= edge_reach) nearest = Part{Kind::gap_bottom, index};
  }
  return nearest;
}

bool Draft::replace(sim::MadeCourse course, Part selection) {
  if (sim::find_flaw(course)) return false;
  if (course != made()) now_.course.made = std::make_shared<const sim::MadeCourse>(std::move(course));
  select(selection);
  return true;
}

bool Draft::place_dragonfly(sim::MadeCourse course, Point centre) {
  constexpr int margin = assets::dragonfly_size.height / 2 + 1;
  centre = {std::max(centre.x, sim::least_first_x), std::clamp(centre.y, margin, field_height - margin)};
  std::vector<sim::Thing> things = course.things();
  things.push_back(sim::Thing::dragonfly(centre));
  course = things;
  const int index = course.index_in_kind(course.index_of(things.back()));
  return replace(std::move(course), {Kind::dragonfly, index});
}

void Draft::move_to(Point to) {
  const Part part = selection();
  Lists course = made();
  if (part.is_dragonfly()) {
    course.dragonflies.erase(course.dragonflies.begin() + part.index);
    place_dragonfly(std::move(course), to);
    return;
  }
  sim::Obstacle& obstacle = course.obstacles[part.index];
  move_gap(obstacle, part.kind, to.y - handle_of(part).y);
  if (part.kind == Kind::obstacle) {
    const int x = between_neighbours(course.obstacles, part.index, to.x - obstacle_width / 2);
    // The bird still meets it at the same moment of its swing.
    const int later = (passing_tick(x) - passing_tick(obstacle.x)) % sim::swing_period + sim::swing_period;
    if (obstacle.swing > 0) obstacle.lowest_at = (obstacle.lowest_at + later) % sim::swing_period;
    obstacle.x = x;
  }
  replace(std::move(course), part);
}

bool Draft::add_obstacle(Point gap_centre) {
  const int gap = course().rules().gap + 32;
  const int top = std::clamp(gap_centre.y - gap / 2, 0, field_height - gap);
  const int x = gap_centre.x - obstacle_width / 2;
  Lists course = made();
  const auto index = static_cast<int>(
      std::ranges::count_if(course.obstacles, [&](const sim::Obstacle& other) { return other.x < x; }));
  course.obstacles.insert(course.obstacles.begin() + index, {index, x, top, top + gap, sim::Layout::pair});
  course.obstacles[index].x = between_neighbours(course.obstacles, index, x);
  return replace(std::move(course), {Kind::obstacle, index});
}

bool Draft::add_dragonfly(Point centre) { return place_dragonfly(made(), centre); }

bool Draft::remove() {
  const Part part = selection();
  const int x = handle_of(part).x;
  Lists course = made();
  if (part.is_dragonfly())
    course.dragonflies.erase(course.dragonflies.begin() + part.index);
  else if (part.on_obstacle())
    course.obstacles.erase(course.obstacles.begin() + part.index);
  const auto before = static_cast<int>(
      std::ranges::count_if(course.obstacles, [&](const sim::Obstacle& other) { return other.x < x; }));
  return replace(std::move(course), {Kind::obstacle, std::max(before - 1, 0)});
}

void Draft::next_layout() {
  if (!selection().on_obstacle()) return;
  Lists course = made();
  sim::Layout& layout = course.obstacles[selection().index].layout;
  layout = static_cast<sim::Layout>((static_cast<std::size_t>(layout) + 1) % sim::layout_names.size());
  replace(std::move(course), {Kind::obstacle, selection().index});
}

void Draft::next_swing() {
  if (!selection().on_obstacle()) return;
  Lists course = made();
  sim::Obstacle& obstacle = course.obstacles[selection().index];
  obstacle.swing = obstacle.swing >= large_swing   ? 0
                   : obstacle.swing >= small_swing ? large_swing
                                                   : small_swing;
  // The gap is at its resting place as the bird passes, so it stays where it is shown.
  obstacle.lowest_at =
      obstacle.swing == 0 ? 0 : (passing_tick(obstacle.x) + sim::swing_period / 4) % sim::swing_period;
  const int gap = std::min(obstacle.gap_bottom - obstacle.gap_top, field_height - 2 * obstacle.swing);
  obstacle.gap_top = keep_within(obstacle.gap_top, obstacle.swing, field_height - obstacle.swing - gap);
  obstacle.gap_bottom = obstacle.gap_top + gap;
  replace(std::move(course), selection());
}

void Draft::next_mode() { now_.course.mode = static_cast<sim::Mode>((course().mode + 1) % sim::mode_count); }

void Draft::commit() {
  if (now_.course == committed_.course) {
    committed_ = now_;
    return;
  }
  if (past_.size() == most_undo_steps) past_.erase(past_.begin());
  past_.push_back(std::exchange(committed_, now_));
  future_.clear();
}

void Draft::restore_version(std::vector<Version>& from, std::vector<Version>& to) {
  commit();
  if (from.empty()) return;
  to.push_back(now_);
  now_ = committed_ = from.back();
  from.pop_back();
}

}  // namespace wingbeat::editor
