#pragma once

#include "editor/parts.hpp"

// Cutting a course and joining it again. A thing belongs to the stretch that holds its middle, except that a
// zone is cut at the stretch's ends. Every function takes and returns things in their order.
namespace wingbeat::editor {

/// The world's columns from `left` to just before `right`.
struct Stretch {
  int left = 0;
  int right = 0;

  int width() const { return right - left; }
  bool contains(int x) const { return x >= left && x < right; }
  bool operator==(const Stretch&) const = default;
};

/// Where the first obstacle leaves a player time to begin.
inline constexpr int usual_first_x = 180;

/// The nearest column to `x` at which to cut. It lies halfway between two obstacles unless they are far
/// apart, so a stretch keeps its rhythm wherever it is put.
int seam_near(const Things& things, const sim::Rules& rules, int x);

/// What lies in a stretch, counted from its left end.
Things piece_of(const Things& things, Stretch stretch);
/// The things without a stretch. What came after it moves up.
Things closed_up(const Things& things, Stretch stretch);
/// The things with empty `room` among them. A zone in that place grows.
Things with_room(const Things& things, Stretch room);
/// The things with a `piece` put into new `room` among them.
Things with_piece(const Things& things, const Things& piece, Stretch room);

/// A piece of this width, from back to front.
Things mirrored(Things piece, int width);
/// A piece upside down.
Things turned_over(Things piece);
/// A piece moved down, or up, as far as all of it can go.
Things lowered(Things piece, int by);

}  // namespace wingbeat::editor
