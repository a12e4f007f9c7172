#include "editor/cursor.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wingbeat::editor {
namespace {

constexpr int free_step = 40;

/// The selected thing's next handle downwards, or with -1 upwards. Of two at one height, the left is first.
std::optional<Handle> next_handle(const Thing& thing, Handle from, int direction) {
  std::vector<Handle> handles = handles_of(thing);
  std::ranges::sort(handles, {}, [&](Handle each) { return std::pair(place_of(thing, each).y, each); });
  const auto index = std::ranges::find(handles, from) - handles.begin() + direction;
  return index >= 0 && index < std::ssize(handles) ? std::optional(handles[index]) : std::nullopt;
}

}  // namespace

Point Cursor::place(const Draft& draft) const {
  const std::optional<Part> part = draft.part();
  return part ? place_of(draft.things()[part->index], part->handle) : free_place;
}

void Cursor::step_sideways(Draft& draft, int direction) {
  // A stop is a column and the index of the thing there, which is -1 for a free place.
  std::vector<std::pair<int, int>> stops;
  int free_from = sim::least_first_x;
  for (int index = 0; const Thing& thing : draft.things()) {
    stops.emplace_back(middle_of(thing), index++);
    if (!has_gap(thing)) continue;
    if (thing.x - free_from >= assets::obstacle_width) stops.emplace_back((free_from + thing.x) / 2, -1);
    free_from = thing.right();
  }
  stops.emplace_back(free_from + draft.course().rules().spacing, -1);
  std::ranges::sort(stops);

  const std::optional<Part> part = draft.part();
  const std::pair from =
      part ? std::pair(middle_of(draft.things()[part->index]), part->index) : std::pair(free_place.x, -1);
  const auto next = direction > 0 ? std::ranges::upper_bound(stops, from) - stops.begin()
                                  : std::ranges::lower_bound(stops, from) - stops.begin() - 1;
  if (next < 0 || next >= std::ssize(stops)) return;
  const auto [x, index] = stops[next];
  free_place = {x, place(draft).y};
  draft.select(index < 0 ? Selection{} : Part{index});
}

void Cursor::step_vertically(Draft& draft, int direction) {
  const std::optional<Part> part = draft.part();
  if (!part)
    free_place.y = std::clamp(free_place.y + direction * free_step, free_step, sim::field_height - free_step);
  else if (const auto handle = next_handle(draft.things()[part->index], part->handle, direction))
    draft.select(Part{part->index, *handle});
}

bool Cursor::can_step_down(const Draft& draft) const {
  if (holding) return true;
  if (const std::optional<Part> part = draft.part())
    return next_handle(draft.things()[part->index], part->handle, 1).has_value();
  return !draft.stretch() && free_place.y < sim::field_height - free_step;
}

}  // namespace wingbeat::editor
