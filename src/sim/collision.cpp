#include "sim/collision.hpp"

#include <cstdlib>

#include <graze/aabb.hpp>

#include "sim/masks.hpp"

namespace wingbeat::sim {
namespace {

static_assert(Terrain::longest_move + assets::bird_size <= slab_size.width);

struct Solid {
  Rect box;
  const graze::Mask* mask;
  Cause cause;
  int sinks = 0;  ///< Pixels by which it moves down during the sweep.
};

/// Visits each solid that reaches into `area` now or `ticks` later, in a fixed order, which settles ties.
template <class Visit>
void for_each_solid(const Terrain& terrain, Rect area, int ticks, Visit visit) {
  const auto masks = terrain.ruleset->masks;
  if (area.top < 0)
    visit(Solid{
        {area.left, -slab_size.height, slab_size.width, slab_size.height}, &masks().slab, Cause::ceiling});
  if (area.top + area.height > field_height)
    visit(Solid{{area.left, field_height, slab_size.width, slab_size.height}, &masks().slab, Cause::ground});

  const Rules& rules = *terrain.obstacles.rules;
  const auto style = static_cast<std::size_t>(rules.style);
  const int right = area.left + area.width;
  for (Obstacle obstacle = terrain.nearest; obstacle.x < right;
       obstacle = terrain.obstacles.after(obstacle)) {
    const Obstacle now = terrain.placed(obstacle);
    const int sinks = obstacle.at(terrain.tick + ticks).gap_top - now.gap_top;
    const bool near_upper = area.top < now.gap_top + std::abs(sinks);
    const bool near_lower = area.top + area.height > now.gap_bottom - std::abs(sinks);
    now.for_each_half([&](Rect box, bool upper) {
      if (upper ? near_upper : near_lower)
        visit(Solid{box, upper ? &masks().uppers[style] : &masks().lowers[style], Cause::pipe, sinks});
    });
    if (obstacle.x + terrain.obstacles.least_spacing() >= right)
      break;  // Saves drawing a gap that is out of reach.
  }
}

constexpr Point corner(Rect box) { return {box.left, box.top}; }

/// Sweeps the bird's move less each solid's own move over the next `ticks`.
std::optional<Collision> first_collision(const Terrain& terrain, assets::Pose pose, Point from, Point to,
                                         int ticks) {
  const Rect box = bird_box(from);
  std::optional<Collision> first;
  int first_steps = 0;
  for_each_solid(terrain, swept_box(from, to), ticks, [&](const Solid& solid) {
    const Point delta{to.x - from.x, to.y - from.y - solid.sinks};
    // The mask walks a staircase that strays from the straight line by less than a pixel.
    if (!graze::aabb_sweep(inset(box, -1), delta, solid.box)) return;
    const graze::Mask& bird = terrain.ruleset->masks().birds[pose];
    const auto hit = graze::mask_sweep(bird, corner(box), delta, *solid.mask, corner(solid.box));
    if (!hit) return;
    const Point moved{hit->position.x - box.left, hit->position.y - box.top};
    const int steps = std::abs(moved.x) + std::abs(moved.y);
    if (first && first_steps <= steps) return;
    first_steps = steps;
    first = Collision{solid.cause, {from.x + moved.x, from.y + moved.y}, hit->normal, hit->contact};
  });
  return first;
}

}  // namespace

bool Terrain::overlaps(assets::Pose pose, Point centre) const {
  const Rect box = bird_box(centre);
  bool found = false;
  for_each_solid(*this, box, 0, [&](const Solid& solid) {
    const graze::Mask& bird = ruleset->masks().birds[pose];
    found = found || graze::mask_overlaps(bird, corner(box), *solid.mask, corner(solid.box));
  });
  return found;
}

bool Terrain::touches_dragonfly(assets::Pose pose, Point from, Point to, Point dragonfly) const {
  const Rect box = dragonfly_box(dragonfly);
  if (!overlap(swept_box(from, to), box)) return false;
  const Masks& masks = ruleset->masks();
  const Point delta{to.x - from.x, to.y - from.y};
  return graze::mask_sweep(masks.birds[pose], corner(bird_box(from)), delta, masks.dragonfly, corner(box))
      .has_value();
}

std::optional<Collision> Terrain::sweep(assets::Pose pose, Point from, Point to) const {
  return first_collision(*this, pose, from, to, 0);
}

std::optional<Collision> Terrain::sweep_tick(assets::Pose pose, Point from, Point to) const {
  const std::optional<Collision> touch = first_collision(*this, pose, from, to, 1);
  // The ways past a moving solid and a still one are a pixel apart, so a touch on one can lie in the other.
  if (touch && overlaps(pose, touch->position)) return sweep(pose, from, touch->position);
  return touch;
}

}  // namespace wingbeat::sim
