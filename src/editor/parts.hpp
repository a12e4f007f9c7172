#pragma once

#include <optional>
#include <vector>

#include "sim/course.hpp"

// How the editor holds a thing. All of it goes by the fields and handles in the row of the thing's kind.
// Places are in world pixels.
namespace wingbeat::editor {

using sim::Handle;
using sim::Thing;

/// A course's things as the editor changes them. Here `lowest_at` counts from the tick in which the bird
/// passes, so a swinging gap meets the bird in the same way wherever it is moved.
using Things = std::vector<Thing>;

Things things_of(const sim::Course& course);
/// `course` with these things in place of its own. It may have a flaw.
sim::Course with_things(sim::Course course, Things things);

/// What can be picked up and moved.
struct Part {
  int index = 0;  ///< Among the things.
  Handle handle = Handle::whole;

  bool operator==(const Part&) const = default;
};

/// The field of the thing's kind that is kept in `member`, or null.
const sim::Field* field_of(const Thing& thing, int Thing::* member);
inline bool has_gap(const Thing& thing) { return field_of(thing, &Thing::gap_top) != nullptr; }
/// Whether the maker decides how wide it is.
inline bool has_width(const Thing& thing) { return field_of(thing, &Thing::width) != nullptr; }
constexpr int middle_of(const Thing& thing) { return (thing.x + thing.right()) / 2; }

/// A still copy of a thing, where it is as the bird passes. The editor shows that.
Thing as_passed(Thing thing);
/// The handles that this very thing has. Half an obstacle has no gap to resize.
std::vector<Handle> handles_of(const Thing& thing);
/// The point by which a thing is held.
Point place_of(const Thing& thing, Handle handle = Handle::whole);
/// The box round all that there is to see of a thing. That of a point has no size.
Rect box_of(const Thing& thing);
/// The thing with a handle moved, as far as the field allows. It takes no heed of other things.
Thing moved(Thing thing, Handle handle, Point by);

struct Hit {
  Part part;
  bool solid;  ///< Otherwise it is the air in a gap or a zone, where a swipe scrolls.
};

/// What a finger at a point means, if it may miss by `reach`. A zone's grips count only while it is selected.
std::optional<Hit> hit_at(const Things& things, std::optional<Part> selected, Point at, Point reach);

}  // namespace wingbeat::editor
