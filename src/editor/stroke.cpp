#include "editor/stroke.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

namespace wingbeat::editor {
namespace {

using assets::obstacle_width;

struct Style {
  int spacing;    ///< In percent of the mode's. At 0 the obstacles touch.
  int extra_gap;  ///< Pixels more than the mode's.
};

constexpr std::array<Style, tightness_count> styles{{{125, 72}, {100, 48}, {60, 44}, {0, 48}, {0, 16}}};
/// The fewest pixels from one dragonfly to the next.
constexpr int dragonfly_spacing = 280;

/// How far a bird can climb or drop at ease over a distance: a little more than on an endless course.
int ease_over(const sim::Rules& rules, int distance) {
  return std::abs(distance) * rules.max_gap_step * 5 / (rules.spacing * 4);
}

int within_ease_of(const sim::Rules& rules, Point from, Point wanted) {
  const int most = ease_over(rules, wanted.x - from.x);
  return std::clamp(wanted.y, from.y - most, from.y + most);
}

/// Flattens what is too steep. The mean of a pass from either end keeps a peak where it was drawn.
void ease(std::vector<Point>& line, const sim::Rules& rules, Point before, std::optional<Point> after) {
  std::vector<Point> back = line;
  for (std::size_t index = 1, last = line.size() - 1; index < line.size(); ++index) {
    line[index].y = within_ease_of(rules, line[index - 1], line[index]);
    back[last - index].y = within_ease_of(rules, back[last - index + 1], back[last - index]);
  }
  for (std::size_t index = 0; index < line.size(); ++index) {
    Point& point = line[index];
    point.y = (point.y + back[index].y) / 2;
    if (after) point.y = within_ease_of(rules, *after, point);
    point.y = within_ease_of(rules, before, point);
  }
}

/// Where a bird passes an obstacle. The open side of half an obstacle has no edge to go by.
Point way_through(const Thing& obstacle, int gap) {
  const sim::Obstacle halves = obstacle.as_obstacle();
  return place_of(obstacle) + Point{0, !halves.has_lower() ? gap / 2 : !halves.has_upper() ? -gap / 2 : 0};
}

/// Adds an obstacle round each point of the line, and some dragonflies along it.
void build(Things& things, const std::vector<Point>& line, int gap) {
  auto dragonflies = std::ranges::count(things, sim::Kind::dragonfly, &Thing::kind);
  int last_dragonfly = line.empty() ? 0 : line.front().x - dragonfly_spacing / 2;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const Point here = line[index];
    const Point next = line[std::min(index + 1, line.size() - 1)];
    const Point previous = line[std::max<std::size_t>(index, 1) - 1];
    // On a slope, a tunnel's steps stick out into the bird's way.
    const bool in_tunnel = std::max(next.x - here.x, here.x - previous.x) == obstacle_width;
    const int wide = gap + (in_tunnel ? std::abs(next.y - previous.y) / 2 : 0);
    const int top = std::clamp(here.y - wide / 2, 0, sim::field_height - wide);
    things.push_back({.x = here.x - obstacle_width / 2, .gap_top = top, .gap_bottom = top + wide});

    // Off the middle between two obstacles, which is where a course is cut.
    const Point dragonfly = here + (next - here) * 3 / 5;
    if (next == here || dragonfly.x < last_dragonfly + dragonfly_spacing ||
        dragonflies >= sim::max_dragonflies)
      continue;
    things.push_back(Thing::dragonfly(dragonfly));
    last_dragonfly = dragonfly.x;
    ++dragonflies;
  }
  std::ranges::sort(things);
}

/// Draws only over `stretch`, and takes no heed of how many obstacles a course may have.
Things draw_over(Things things, const sim::Rules& rules, const Stroke& stroke, Stretch stretch, Style style) {
  const int step = std::max(obstacle_width, rules.spacing * style.spacing / 100);
  const int gap = rules.gap + style.extra_gap;
  std::erase_if(things, [&](const Thing& thing) {
    return !has_width(thing) && thing.right() >= stretch.left && thing.x <= stretch.right;
  });
  std::optional<Point> before;
  std::optional<Point> after;
  for (const Thing& thing : things) {
    if (has_gap(thing) && thing.x < stretch.left) before = way_through(thing, gap);
    if (has_gap(thing) && thing.x >= stretch.left && !after) after = way_through(thing, gap);
  }
  // A line that starts near an obstacle goes on in step with it.
  const int earliest = before ? before->x + step : usual_first_x + obstacle_width / 2;
  const int latest = (before ? before->x : 0) + sim::longest_step;
  const int first = stretch.left < earliest + rules.spacing ? earliest : std::min(stretch.left, latest);
  const int last = std::min(std::max(stretch.right + step / 2, first),
                            after ? after->x - std::max(obstacle_width, step * 2 / 3) : sim::furthest_x);
  std::vector<Point> line;
  for (int x = first; x <= last; x += step)
    line.push_back({x, std::clamp(stroke.height_at(x), gap / 2, sim::field_height - gap / 2)});
  ease(line, rules, before.value_or(Point{0, sim::start_height}), after);
  build(things, line, gap);
  return things;
}

}  // namespace

void Stroke::extend(Point to) {
  const int from_cell = last_.x / cell_width;
  const int cells = to.x / cell_width - from_cell;
  for (int cell = 0; cell != cells; cell += cells > 0 ? 1 : -1)
    heights_[from_cell + cell] = last_.y + (to.y - last_.y) * cell / cells;
  heights_[from_cell + cells] = to.y;
  last_ = to;
}

Stretch Stroke::stretch() const {
  return {heights_.begin()->first * cell_width, (heights_.rbegin()->first + 1) * cell_width};
}

int Stroke::height_at(int x) const {
  const auto cell = heights_.lower_bound(x / cell_width);
  return cell == heights_.end() ? heights_.rbegin()->second : cell->second;
}

Drawn draw(const Things& things, const sim::Rules& rules, const Stroke& stroke, int tightness) {
  for (Stretch stretch = stroke.stretch(); stretch.width() > 0;) {
    const Things drawn = draw_over(things, rules, stroke, stretch, styles[tightness]);
    const auto too_many = std::ranges::count_if(drawn, has_gap) - sim::max_obstacles;
    if (too_many <= 0) return {drawn, stretch == stroke.stretch()};
    stretch.right -= static_cast<int>(too_many) * obstacle_width;
  }
  return {things, false};
}

}  // namespace wingbeat::editor
