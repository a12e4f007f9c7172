#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/course.hpp"

namespace wingbeat::editor {

/// What can be picked up and moved.
struct Part {
  enum class Kind : std::uint8_t { obstacle, gap_top, gap_bottom, dragonfly };

  Kind kind = Kind::obstacle;
  int index = 0;  ///< Among the obstacles or the dragonflies.

  bool is_dragonfly() const { return kind == Kind::dragonfly; }
  /// Whether it is an obstacle or an edge of its gap.
  bool on_obstacle() const {
    return kind == Kind::obstacle || kind == Kind::gap_top || kind == Kind::gap_bottom;
  }
};

/// The whole of the thing at `index` in the course's things.
inline Part part_of(const sim::MadeCourse& course, int index) {
  const bool is_dragonfly = course.things()[index].kind == sim::Kind::dragonfly;
  return {is_dragonfly ? Part::Kind::dragonfly : Part::Kind::obstacle, course.index_in_kind(index)};
}

/// The short, easy course on which a new one begins.
sim::Course starter_course();

/// A course being made, with its selection and its history. It may be impossible, but never has a flaw: an
/// edit stops at the limits, or returns false and changes nothing. Places are in world pixels.
class Draft {
 public:
  explicit Draft(const sim::Course& course) : now_{course}, committed_{course} {}

  const sim::Course& course() const { return now_.course; }
  const sim::MadeCourse& made() const { return *now_.course.made; }
  /// A still copy of an obstacle, where it is as the bird passes. The editor shows and moves that.
  sim::Obstacle as_passed(int index) const;

  /// Something is always selected. Moving, removing, `next_layout` and `next_swing` apply to it.
  Part selection() const { return now_.selection; }
  void select(Part part) { now_.selection = part; }
  /// The point by which a part is held.
  Point handle_of(Part part) const;
  /// The part at a point, or a dragonfly or gap's edge within `reach` of it.
  std::optional<Part> part_at(Point at, int reach) const;

  /// Moves the selection's handle as near to a point as it can go. An obstacle stays between its neighbours.
  void move_to(Point to);
  /// Adding a thing also selects it.
  bool add_obstacle(Point gap_centre);
  bool add_dragonfly(Point centre);
  bool remove();
  // Each call picks the next layout, swing or mode, and wraps round at the end.
  void next_layout();
  void next_swing();
  void next_mode();
  /// Takes a changed course as an edit, unless it has a flaw.
  bool replace(sim::MadeCourse course, Part selection);

  /// Makes all edits since the last call one step for `undo`.
  void commit();
  void undo() { restore_version(past_, future_); }
  void redo() { restore_version(future_, past_); }

 private:
  struct Version {
    sim::Course course;
    Part selection;
  };

  int passing_tick(int obstacle_x) const;
  bool place_dragonfly(sim::MadeCourse course, Point centre);
  /// Makes the last version in `from` the present one, and keeps the one that it replaces in `to`.
  void restore_version(std::vector<Version>& from, std::vector<Version>& to);

  Version now_;
  Version committed_;
  std::vector<Version> past_;
  std::vector<Version> future_;
};

}  // namespace wingbeat::editor
