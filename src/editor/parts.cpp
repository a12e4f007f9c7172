#include "editor/parts.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

namespace wingbeat::editor {
namespace {

using sim::field_height;

/// The edges of a gap stay far enough apart for each to be picked up.
constexpr int least_gap = 32;
/// A thing of full height is held here, clear of the grips at its sides.
constexpr int top_grip_height = 120;

/// Like `std::clamp`, but `low` wins where there is no room.
int keep_within(int value, int low, int high) { return std::max(low, std::min(value, high)); }

bool is_point(const Thing& thing) { return field_of(thing, &Thing::y) != nullptr; }

/// Adds to each swing's `lowest_at` the tick in which the bird passes it, times `sign`.
Things shift_phases(Things things, const sim::MadeCourse& course, const sim::Rules& rules, int sign) {
  for (Thing& thing : things) {
    if (thing.swing == 0) continue;
    const int passed = course.tick_at(rules, middle_of(thing)) % sim::swing_period;
    thing.lowest_at = (thing.lowest_at + sim::swing_period + sign * passed) % sim::swing_period;
  }
  return things;
}

/// Moves the gap's edges down by `by`: both, or the one that `handle` or a half obstacle singles out.
void move_gap(Thing& thing, Handle handle, int by) {
  const sim::Obstacle obstacle = thing.as_obstacle();
  const int ceiling = thing.swing;
  const int ground = field_height - thing.swing;
  int& top = thing.gap_top;
  int& bottom = thing.gap_bottom;
  if (handle == Handle::gap_top || !obstacle.has_lower()) {
    top = keep_within(top + by, ceiling, (obstacle.has_lower() ? bottom : ground) - least_gap);
    bottom = keep_within(top + least_gap, bottom, ground);
  } else if (handle == Handle::gap_bottom || !obstacle.has_upper()) {
    bottom = std::min(std::max(bottom + by, (obstacle.has_upper() ? top : ceiling) + least_gap), ground);
    top = keep_within(bottom - least_gap, ceiling, top);
  } else {
    by = keep_within(by, ceiling - top, ground - bottom);
    top += by;
    bottom += by;
  }
}

std::optional<Handle> grip_at(const Thing& wide, Point at, Point reach) {
  const Handle side = at.x < middle_of(wide) ? Handle::left : Handle::right;
  const Point away = at - place_of(wide, side);
  if (std::abs(away.x) <= reach.x && std::abs(away.y) <= 2 * reach.y) return side;
  // The whole row counts, as the middle of a wide thing may be out of view.
  const bool beside = at.x > wide.x - reach.x && at.x < wide.right() + reach.x;
  return beside && std::abs(at.y - top_grip_height) <= reach.y ? std::optional(Handle::whole) : std::nullopt;
}

Hit hit_in_column(const Thing& thing, int index, Point at, int reach) {
  const sim::Obstacle gap = as_passed(thing).as_obstacle();
  Hit hit{{index}, (gap.has_upper() && at.y <= gap.gap_top) || (gap.has_lower() && at.y >= gap.gap_bottom)};
  reach = std::min(reach, (gap.gap_bottom - gap.gap_top) / 2);
  for (const Handle handle : handles_of(thing)) {
    if (handle != Handle::whole && std::abs(at.y - place_of(thing, handle).y) <= reach)
      hit.part.handle = handle;
  }
  return hit;
}

}  // namespace

Things things_of(const sim::Course& course) {
  return shift_phases(course.made->things(), *course.made, course.rules(), -1);
}

sim::Course with_things(sim::Course course, Things things) {
  const sim::MadeCourse placed(things);
  course.made =
      std::make_shared<const sim::MadeCourse>(shift_phases(std::move(things), placed, course.rules(), 1));
  return course;
}

const sim::Field* field_of(const Thing& thing, int Thing::* member) {
  const std::span<const sim::Field> fields = sim::row_of(thing.kind).fields;
  const auto found = std::ranges::find(fields, member, &sim::Field::member);
  return found == fields.end() ? nullptr : &*found;
}

Thing as_passed(Thing thing) { return thing.swing == 0 ? thing : Thing::of(thing.as_obstacle().at(0)); }

std::vector<Handle> handles_of(const Thing& thing) {
  if (has_gap(thing) && thing.as_obstacle().layout != sim::Layout::pair) return {Handle::whole};
  const std::span<const Handle> handles = sim::row_of(thing.kind).handles;
  return {handles.begin(), handles.end()};
}

Point place_of(const Thing& thing, Handle handle) {
  if (handle == Handle::left) return {thing.x, field_height / 2};
  if (handle == Handle::right) return {thing.right(), field_height / 2};
  const int x = middle_of(thing);
  if (!has_gap(thing)) return {x, is_point(thing) ? thing.y : top_grip_height};
  const sim::Obstacle gap = as_passed(thing).as_obstacle();
  if (handle == Handle::gap_top || !gap.has_lower()) return {x, gap.gap_top};
  if (handle == Handle::gap_bottom || !gap.has_upper()) return {x, gap.gap_bottom};
  return {x, (gap.gap_top + gap.gap_bottom) / 2};
}

Rect box_of(const Thing& thing) {
  if (is_point(thing)) return {thing.x, thing.y, 0, 0};
  const sim::Obstacle gap = as_passed(thing).as_obstacle();
  const int top = has_gap(thing) && !gap.has_upper() ? gap.gap_bottom : 0;
  const int bottom = has_gap(thing) && !gap.has_lower() ? gap.gap_top : field_height;
  return {thing.x, top, thing.right() - thing.x, bottom - top};
}

Thing moved(Thing thing, Handle handle, Point by) {
  constexpr int margin = assets::dragonfly_size.height / 2 + 1;
  if (handle == Handle::whole) thing.x += by.x;
  if (handle == Handle::right) thing.width = std::max(thing.width + by.x, sim::least_zone_width);
  if (handle == Handle::left) {
    const int right = thing.right();
    thing.x = keep_within(thing.x + by.x, 0, right - sim::least_zone_width);
    thing.width = right - thing.x;
  }
  if (by.y == 0) return thing;
  if (has_gap(thing)) move_gap(thing, handle, by.y);
  if (is_point(thing)) thing.y = std::clamp(thing.y + by.y, margin, field_height - margin);
  return thing;
}

std::optional<Hit> hit_at(const Things& things, std::optional<Part> selected, Point at, Point reach) {
  if (selected && has_width(things[selected->index])) {
    if (const auto grip = grip_at(things[selected->index], at, reach))
      return Hit{{selected->index, *grip}, true};
  }
  // Small things lie on top of larger ones, and among equals the nearest wins.
  std::optional<Hit> best;
  std::pair best_rank{3, 0};
  for (int index = 0; index < std::ssize(things); ++index) {
    const Thing& thing = things[index];
    const int distance = std::abs(middle_of(thing) - at.x);
    const int outside = distance - (thing.right() - thing.x) / 2;
    const std::pair rank{is_point(thing) ? 0 : has_gap(thing) ? 1 : 2, distance};
    const bool touched = is_point(thing)  ? outside <= reach.x && std::abs(thing.y - at.y) <= reach.y
                         : has_gap(thing) ? outside <= reach.x / 2
                                          : outside <= 0 && (!selected || selected->index != index);
    if (!touched || rank >= best_rank) continue;
    best_rank = rank;
    best = has_gap(thing) ? hit_in_column(thing, index, at, reach.y) : Hit{{index}, is_point(thing)};
  }
  return best;
}

}  // namespace wingbeat::editor
