#include "sim/collision.hpp"

#include <algorithm>
#include <cstdlib>

#include "sim/masks.hpp"

namespace wingbeat::sim {
namespace {

static_assert(Surroundings::longest_move + assets::bird_size <= slab_size.width);

struct Solid {
  Rect box;
  const graze::Mask* mask;
  Cause cause;
};

/// Visits each solid that reaches into `area`, in a fixed order, which settles ties.
template <class Visit>
void for_each_solid(const Surroundings& surroundings, Rect area, Visit visit) {
  const Masks& masks = surroundings.ruleset->masks();
  if (area.top < 0)
    visit(Solid{
        {area.left, -slab_size.height, slab_size.width, slab_size.height}, &masks.slab, Cause::ceiling});
  if (area.top + area.height > field_height)
    visit(Solid{{area.left, field_height, slab_size.width, slab_size.height}, &masks.slab, Cause::ground});

  const Rules& rules = *surroundings.course.rules;
  const auto style = static_cast<std::size_t>(rules.style);
  const int right = area.left + area.width;
  for (Obstacle obstacle = surroundings.nearest; obstacle.x < right;
       obstacle = surroundings.course.after(obstacle)) {
    if (obstacle.has_upper() && area.top < obstacle.gap_top)
      visit(Solid{obstacle.upper(), &masks.uppers[style], Cause::pipe});
    if (obstacle.has_lower() && area.top + area.height > obstacle.gap_bottom)
      visit(Solid{obstacle.lower(), &masks.lowers[style], Cause::pipe});
    if (obstacle.x + rules.spacing >= right) break;  // Saves drawing a gap that is out of reach.
  }
}

constexpr Point corner(Rect box) { return {box.left, box.top}; }

}  // namespace

bool Surroundings::overlaps(assets::Pose pose, Point centre) const {
  const Rect box = bird_box(centre);
  const Masks& masks = ruleset->masks();
  bool found = false;
  for_each_solid(*this, box, [&](const Solid& solid) {
    found = found || graze::mask_overlaps(masks.birds[pose], corner(box), *solid.mask, corner(solid.box));
  });
  return found;
}

std::optional<Touch> Surroundings::sweep(assets::Pose pose, Point from, Point to) const {
  const Rect box = bird_box(from);
  const Point delta{to.x - from.x, to.y - from.y};
  const Rect reach{box.left + std::min(delta.x, 0), box.top + std::min(delta.y, 0),
                   box.width + std::abs(delta.x), box.height + std::abs(delta.y)};

  const Masks& masks = ruleset->masks();
  std::optional<Touch> first;
  int first_steps = 0;
  for_each_solid(*this, reach, [&](const Solid& solid) {
    // The mask walks a staircase that strays from the straight line by less than a pixel.
    if (!graze::aabb_sweep(inset(box, -1), delta, solid.box)) return;
    const auto hit = graze::mask_sweep(masks.birds[pose], corner(box), delta, *solid.mask, corner(solid.box));
    if (!hit) return;
    const Point moved{hit->position.x - box.left, hit->position.y - box.top};
    const int steps = std::abs(moved.x) + std::abs(moved.y);
    if (first && first_steps <= steps) return;
    first_steps = steps;
    first = Touch{solid.cause, {from.x + moved.x, from.y + moved.y}, hit->normal, hit->contact};
  });
  return first;
}

}  // namespace wingbeat::sim
