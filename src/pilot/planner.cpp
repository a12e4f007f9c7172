#include "pilot/planner.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "pilot/clearance.hpp"

namespace wingbeat::pilot {
namespace {

/// A search gives up after simulating this many ticks, which takes some hundredths of a second.
constexpr int most_ticks_a_search = 2'000'000;

/// The rows that are open at an obstacle, where a missing half counts as the ceiling or the ground.
std::pair<int, int> opening(const sim::Obstacle& placed) {
  return {placed.has_upper() ? placed.gap_top : 0,
          placed.has_lower() ? placed.gap_bottom : sim::field_height};
}

/// The first obstacle that the bird's box has not left behind.
const sim::Obstacle& next_obstacle(const sim::World& world) {
  const bool beside = world.terrain.nearest.right() > world.bird.pixel().x - reach;
  return beside ? world.terrain.nearest : world.unscored;
}

/// The middle of a gap as it will be when the bird gets there.
int middle_on_arrival(const sim::World& world, const sim::Obstacle& obstacle) {
  const int way = std::max(0, obstacle.x * sim::units_per_pixel - world.bird.centre.x);
  const auto [top, bottom] =
      opening(obstacle.at(world.tick + way / world.terrain.obstacles.speed_at(world.score)));
  return (top + bottom) / 2;
}

/// The row to fly at: that of the next dragonfly, or one in the next gap.
int target_row(const sim::World& world) {
  const sim::Obstacle& obstacle = next_obstacle(world);
  if (const sim::MadeCourse* made = world.terrain.obstacles.made) {
    for (std::size_t index = world.dragonflies_behind; index < made->dragonflies().size(); ++index) {
      const Point dragonfly = made->dragonflies()[index];
      if (dragonfly.x > obstacle.right()) break;
      if (!world.caught[index] && dragonfly.x > world.bird.pixel().x) return dragonfly.y;
    }
  }
  // Leaning toward the gap after it, above all toward a lower one, spares most corrections at the last
  // moment, which are hard to imitate.
  const int middle = middle_on_arrival(world, obstacle);
  return middle +
         std::clamp((middle_on_arrival(world, world.terrain.obstacles.after(obstacle)) - middle) / 4, -6, 14);
}

/// The calm rule: flap so that the arcs lie evenly about the target.
bool would_flap(const sim::World& world, int step_ticks) {
  const sim::Rules& rules = world.rules();
  const int rise = rules.flap_speed * rules.flap_speed / (2 * rules.gravity);
  const int in_half_a_step = world.bird.centre.y + world.bird.fall_speed * step_ticks / 2;
  return world.air.down * (in_half_a_step - target_row(world) * sim::units_per_pixel) > rise / 2;
}

bool is_clear(const sim::World& world) {
  const sim::Obstacle& obstacle = next_obstacle(world);
  const int x = world.bird.pixel().x;
  const auto [top, bottom] = comes_near(x, x, obstacle.x) ? opening(world.terrain.placed(obstacle))
                                                          : std::pair(0, sim::field_height);
  return clear_heights_between(top, bottom).contains(world.bird.centre.y);
}

/// Flies one step, and tells whether it met the demands.
bool fly(sim::World& world, bool flap, const Demands& demands) {
  std::size_t dragonfly = world.dragonflies_behind;
  for (int tick = 0; tick < demands.step_ticks; ++tick) {
    sim::step(world, flap && tick == 0);
    if (world.crash || (demands.keeps_clear && !is_clear(world))) return false;
  }
  for (; demands.catches_dragonflies && dragonfly < world.dragonflies_behind; ++dragonfly) {
    if (!world.caught[dragonfly]) return false;
  }
  return true;
}

}  // namespace

bool Move::starts_at(const sim::World& world) const {
  return centre == world.bird.centre && fall_speed == world.bird.fall_speed && tilt == world.bird.tilt &&
         score == world.score;
}

Plan find_plan(const sim::World& start, const Demands& demands) {
  const auto steps = static_cast<std::size_t>(demands.steps);
  struct Node {
    sim::World world;
    bool flap;     ///< The action that is being tried, or was tried last.
    int wait = 0;  ///< Steps until it may flap again.
    int tries = 0;
  };
  std::vector<Node> path;
  path.reserve(steps + 1);
  path.push_back({start, would_flap(start, demands.step_ticks)});

  // A flap wipes out the bird's speed, so its step and height, and whether a dragonfly was caught, decide
  // what can follow.
  const std::size_t heights = sim::field_height * sim::units_per_pixel / demands.grain;
  std::vector<bool> flap_tried(steps * heights * 2);
  const auto is_new_flap = [&](const sim::World& world) {
    auto tried =
        flap_tried[((path.size() - 1) * heights + world.bird.centre.y / demands.grain) * 2 + world.score % 2];
    const bool is_new = !tried;
    tried = true;
    return is_new;
  };

  Plan longest;
  const auto keep_if_longest = [&] {
    if (path.size() - 1 <= longest.moves.size()) return;
    longest.moves.clear();
    for (const auto& [world, flap, wait, tries] : std::span(path).first(path.size() - 1))
      longest.moves.push_back({world.bird.centre, world.bird.fall_speed, world.bird.tilt, world.score, flap});
    longest.finishes = path.back().world.finished;
  };

  for (int ticks = 0; !path.empty() && ticks < most_ticks_a_search;) {
    Node& node = path.back();
    if (path.size() > steps || node.world.finished) {
      longest = {};
      keep_if_longest();
      break;
    }
    if (node.tries == 2) {
      keep_if_longest();
      path.pop_back();
      continue;
    }
    if (node.tries++ == 1) node.flap = !node.flap;
    if (node.flap && (node.wait > 0 || !is_new_flap(node.world))) continue;
    ticks += demands.step_ticks;
    sim::World next = node.world;
    const int wait = std::max(0, (node.flap ? demands.least_wait : node.wait) - 1);
    if (fly(next, node.flap, demands)) path.push_back({next, would_flap(next, demands.step_ticks), wait});
  }
  return longest;
}

}  // namespace wingbeat::pilot
