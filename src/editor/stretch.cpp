#include "editor/stretch.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wingbeat::editor {
namespace {

constexpr int endless = std::numeric_limits<int>::max() / 2;

/// Adds a piece whose column 0 goes to `x`. Equal zones that meet there become one.
void append(Things& things, const Things& piece, int x) {
  for (Thing thing : piece) {
    thing.x += x;
    const auto before = std::ranges::find_if(things, [&](const Thing& other) {
      return has_width(thing) && thing.x == x && other.right() == x && other.kind == thing.kind &&
             other.variant == thing.variant;
    });
    if (before == things.end())
      things.push_back(thing);
    else
      before->width += thing.width;
  }
  std::ranges::sort(things);
}

/// Drops what cutting has left too narrow.
Things without_slivers(Things things) {
  std::erase_if(things,
                [](const Thing& thing) { return has_width(thing) && thing.width < sim::least_zone_width; });
  return things;
}

}  // namespace

int seam_near(const Things& things, const sim::Rules& rules, int x) {
  const int margin = (rules.spacing - assets::obstacle_width) / 2;
  const Thing* before = nullptr;
  const Thing* after = nullptr;
  for (const Thing& thing : things) {
    if (has_gap(thing) && middle_of(thing) < x) before = &thing;
    if (has_gap(thing) && middle_of(thing) >= x && !after) after = &thing;
  }
  const int low = before ? before->right() + margin : usual_first_x - margin;
  const int high = after ? after->x - margin : low + rules.spacing * 4;
  if (low <= high) return std::clamp(x, low, high);
  return before ? (low + high) / 2 : std::max(high, sim::least_first_x);
}

Things piece_of(const Things& things, Stretch stretch) {
  Things piece;
  for (Thing thing : things) {
    if (has_width(thing)) {
      const int right = std::min(thing.right(), stretch.right);
      thing.x = std::max(thing.x, stretch.left);
      thing.width = right - thing.x;
    }
    if (has_width(thing) ? thing.width <= 0 : !stretch.contains(middle_of(thing))) continue;
    thing.x -= stretch.left;
    piece.push_back(thing);
  }
  std::ranges::sort(piece);
  return piece;
}

Things closed_up(const Things& things, Stretch stretch) {
  Things result = piece_of(things, {0, stretch.left});
  append(result, piece_of(things, {stretch.right, endless}), stretch.left);
  return without_slivers(std::move(result));
}

Things with_room(const Things& things, Stretch room) {
  Things result = things;
  for (Thing& thing : result) {
    if ((has_width(thing) ? thing.x : middle_of(thing)) >= room.left)
      thing.x += room.width();
    else if (has_width(thing) && thing.right() > room.left)
      thing.width += room.width();
  }
  std::ranges::sort(result);
  return result;
}

Things with_piece(const Things& things, const Things& piece, Stretch room) {
  Things result = piece_of(things, {0, room.left});
  append(result, piece, room.left);
  append(result, piece_of(things, {room.left, endless}), room.right);
  return without_slivers(std::move(result));
}

Things mirrored(Things piece, int width) {
  for (Thing& thing : piece) {
    // A point stands for one column.
    thing.x = width - std::max(thing.right(), thing.x + 1);
    thing.lowest_at = (sim::swing_period - thing.lowest_at) % sim::swing_period;
  }
  std::ranges::sort(piece);
  return piece;
}

Things turned_over(Things piece) {
  const auto swap_variants = [](Thing& thing, auto one, auto other) {
    const int sum = static_cast<int>(one) + static_cast<int>(other);
    if (thing.variant == static_cast<int>(one) || thing.variant == static_cast<int>(other))
      thing.variant = sum - thing.variant;
  };
  for (Thing& thing : piece) {
    if (field_of(thing, &Thing::y)) thing.y = sim::field_height - thing.y;
    if (thing.swing > 0) thing.lowest_at = (thing.lowest_at + sim::swing_period / 2) % sim::swing_period;
    if (thing.kind == sim::Kind::zone) swap_variants(thing, sim::ZoneKind::lift, sim::ZoneKind::sink);
    if (!has_gap(thing)) continue;
    thing.gap_top = sim::field_height - std::exchange(thing.gap_bottom, sim::field_height - thing.gap_top);
    swap_variants(thing, sim::Layout::top, sim::Layout::bottom);
  }
  std::ranges::sort(piece);
  return piece;
}

Things lowered(Things piece, int by) {
  for (const Thing& thing : piece) {
    if (has_width(thing)) continue;
    const int possible = place_of(moved(thing, Handle::whole, {0, by})).y - place_of(thing).y;
    by = std::clamp(possible, std::min(by, 0), std::max(by, 0));
  }
  for (Thing& thing : piece) thing = moved(thing, Handle::whole, {0, by});
  return piece;
}

}  // namespace wingbeat::editor
