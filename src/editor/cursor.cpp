#include "editor/cursor.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::editor {
namespace {

using Kind = Part::Kind;

constexpr int free_step = 40;

bool has_gap(const Draft& draft) {
  const Part part = draft.selection();
  return part.on_obstacle() && draft.made().obstacles()[part.index].layout == sim::Layout::pair;
}

}  // namespace

void Cursor::step_sideways(Draft& draft, int direction) {
  constexpr int width = assets::obstacle_width;
  // A position grows in the direction of the step. Things in one column are told apart by their index.
  const auto position_along = [&](int x, std::optional<Part> part) {
    return direction *
           (x * (sim::max_dragonflies + 1) + (part && part->is_dragonfly() ? part->index + 1 : 0));
  };
  const Point from = place(draft);
  const int start = position_along(from.x, free_place ? std::nullopt : std::optional(draft.selection()));
  std::optional<int> nearest;
  const auto consider = [&](int x, std::optional<Part> part) {
    const int position = position_along(x, part);
    if (position <= start || (nearest && position >= *nearest)) return;
    nearest = position;
    free_place = part ? std::nullopt : std::optional(Point{x, from.y});
    if (part) draft.select(*part);
  };
  int free_from = sim::least_first_x;
  for (const sim::Obstacle& obstacle : draft.made().obstacles()) {
    if (obstacle.x - free_from >= width) consider((free_from + obstacle.x) / 2, std::nullopt);
    consider(obstacle.x + width / 2, Part{Kind::obstacle, obstacle.index});
    free_from = obstacle.right();
  }
  consider(free_from + draft.course().rules().spacing, std::nullopt);
  for (int index = 0; const Point centre : draft.made().dragonflies())
    consider(centre.x, Part{Kind::dragonfly, index++});
}

void Cursor::step_vertically(Draft& draft, int direction) {
  if (free_place) {
    free_place->y =
        std::clamp(free_place->y + direction * free_step, free_step, sim::field_height - free_step);
  } else if (has_gap(draft)) {
    const Kind edge = direction < 0 ? Kind::gap_top : Kind::gap_bottom;
    const auto [kind, index] = draft.selection();
    draft.select({kind == Kind::obstacle || kind == edge ? edge : Kind::obstacle, index});
  }
}

bool Cursor::can_step_down(const Draft& draft) const {
  if (holding) return true;
  if (free_place) return free_place->y < sim::field_height - free_step;
  return has_gap(draft) && draft.selection().kind != Kind::gap_bottom;
}

}  // namespace wingbeat::editor
