// Slow, plain answers for boxes, found by other means than the library's.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <vector>

#include "support.hpp"

namespace graze::test {

__extension__ using Huge = __int128;

template <class T>
bool inside(const Box<T>& a, const Box<T>& b) {
  return std::max(a.left, b.left) < std::min(a.left + a.width, b.left + b.width) &&
         std::max(a.top, b.top) < std::min(a.top + a.height, b.top + b.height);
}

template <class T>
bool inside(const Box<T>& box, const std::vector<Box<T>>& walls) {
  return std::any_of(walls.begin(), walls.end(), [&](const Box<T>& wall) { return inside(box, wall); });
}

struct ExactHit {
  Vec<int> normal;
  Huge numerator, denominator;
};

/// For boxes that start apart. Tries each moment at which two edges meet, and asks whether the boxes overlap
/// just after it. Time is counted in units so small that the next such moment is at least two away.
inline std::optional<ExactHit> exact_sweep(const Box<int>& mover, Vec<int> delta, const Box<int>& wall) {
  const auto speed = [](Huge part) { return part == 0 ? 1 : part < 0 ? -part : part; };
  const Huge whole = 2 * speed(delta.x) * speed(delta.y);
  const auto meets = [&](Huge start, Huge size, Huge part, Huge wall_start, Huge wall_size, Huge time) {
    const Huge at = start * whole + part * time;
    return at < (wall_start + wall_size) * whole && at + size * whole > wall_start * whole;
  };
  const auto meets_x = [&](Huge time) {
    return meets(mover.left, mover.width, delta.x, wall.left, wall.width, time);
  };
  const auto meets_y = [&](Huge time) {
    return meets(mover.top, mover.height, delta.y, wall.top, wall.height, time);
  };

  std::optional<ExactHit> first;
  const auto consider = [&](Huge distance, int part) {
    if (part == 0) return;
    const Huge time = distance * whole / part;
    if (time < 0 || time > whole || !meets_x(time + 1) || !meets_y(time + 1)) return;
    if (first && first->numerator <= time) return;
    const Vec<int> normal = meets_y(time) ? Vec{delta.x > 0 ? -1 : 1, 0} : Vec{0, delta.y > 0 ? -1 : 1};
    first = ExactHit{normal, time, whole};
  };
  consider(Huge{wall.left} - mover.left - mover.width, delta.x);
  consider(Huge{wall.left} + wall.width - mover.left, delta.x);
  consider(Huge{wall.top} - mover.top - mover.height, delta.y);
  consider(Huge{wall.top} + wall.height - mover.top, delta.y);
  return first;
}

inline auto push_rank(Vec<int> push) {
  return std::tuple(std::abs(push.x) + std::abs(push.y), std::abs(push.x), push.y, push.x);
}

/// Whether a push takes the mover from one side of a wall in its way to the other.
inline bool leaps(const Box<int>& mover, Vec<int> push, const std::vector<Box<int>>& walls) {
  const auto side = [](int start, int size, int wall, int wall_size) {
    return start + size <= wall ? -1 : start >= wall + wall_size ? 1 : 0;
  };
  const Box<int> end = shifted(mover, push);
  const Box<int> way{std::min(mover.left, end.left), std::min(mover.top, end.top),
                     mover.width + std::abs(push.x), mover.height + std::abs(push.y)};
  return std::ranges::any_of(walls, [&](const Box<int>& wall) {
    const auto x = [&](const Box<int>& box) { return side(box.left, box.width, wall.left, wall.width); };
    const auto y = [&](const Box<int>& box) { return side(box.top, box.height, wall.top, wall.height); };
    return inside(way, wall) && (x(mover) * x(end) < 0 || y(mover) * y(end) < 0);
  });
}

/// The manual's rule for a small mover that starts inside, pixel by pixel.
inline std::optional<Vec<int>> searched_push(const Box<int>& mover, const std::vector<Box<int>>& walls) {
  const auto frees = [&](Vec<int> push) { return !inside(shifted(mover, push), walls); };
  const auto keep_better = [](std::optional<Vec<int>>& best, Vec<int> push) {
    if (!best || push_rank(push) < push_rank(*best)) best = push;
  };

  std::optional<Vec<int>> nearby;
  const int reach = mover.width + mover.height;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = std::abs(y) - reach; x <= reach - std::abs(y); ++x) {
      if (frees({x, y})) keep_better(nearby, {x, y});
    }
  }
  if (nearby && 2 * std::abs(nearby->x) <= mover.width && 2 * std::abs(nearby->y) <= mover.height)
    return nearby;

  std::optional<Vec<int>> straight;
  for (const Vec<int> way : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
    // The one-pixel slice at the mover's back, moved forward: it must get past the last solid slice in the
    // mover.
    const Box<int> back{way.x < 0 ? mover.left + mover.width - 1 : mover.left,
                        way.y < 0 ? mover.top + mover.height - 1 : mover.top, way.x == 0 ? mover.width : 1,
                        way.y == 0 ? mover.height : 1};
    const auto solid = [&](int distance) { return inside(shifted(back, as<int>(way, distance)), walls); };
    int distance = (way.x == 0 ? mover.height : mover.width) - 1;
    while (!solid(distance)) --distance;
    while (solid(distance)) ++distance;
    keep_better(straight, as<int>(way, distance));
  }
  if (nearby && std::get<0>(push_rank(*nearby)) <= std::get<0>(push_rank(*straight)) &&
      !leaps(mover, *nearby, walls))
    return nearby;
  return frees(*straight) && !leaps(mover, *straight, walls) ? straight : std::nullopt;
}

}  // namespace graze::test
