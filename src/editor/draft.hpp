#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "editor/stretch.hpp"

namespace wingbeat::editor {

/// The short, easy course on which a new one begins.
sim::Course starter_course();

/// Nothing, a part of one thing, or a stretch. A stretch without width is a place at which to insert room.
using Selection = std::variant<std::monostate, Part, Stretch>;

/// A course being made, with its selection and its history. It may be impossible, but never has a flaw: an
/// edit stops at the limits, or returns false and changes nothing. Places are in world pixels.
class Draft {
 public:
  explicit Draft(const sim::Course& course) : now_{course}, committed_{course}, things_(things_of(course)) {}

  const sim::Course& course() const { return now_.course; }
  const sim::MadeCourse& made() const { return *now_.course.made; }
  const Things& things() const { return things_; }

  void select(Selection selection) { now_.selection = selection; }
  /// Selects from the seam near one column to that near another.
  void select_between(int x, int other_x);
  std::optional<Part> part() const;
  /// The thing whose part is selected, or null.
  const Thing* thing() const;
  std::optional<Stretch> stretch() const;

  /// Adds a thing in the nearest free place, and selects it. Between obstacles that leave no such place, the
  /// course makes room for one more. `width` is for a kind that has one.
  bool add(sim::Kind kind, Point centre, int width = 0);
  /// The columns that `remove` would take things from, if anything is selected.
  std::optional<Stretch> removed_stretch() const;
  /// Removes the selection, and closes up the room that a stretch or an obstacle leaves.
  bool remove();

  // These change the selected thing, if it has such a field. Each wraps round after its last value.
  /// Moves the handle as near to a point as it can go. A whole thing hops over others of its kind.
  void move_to(Point to);
  void step_variant(int direction);
  void next_swing();
  /// Makes the bird meet the gap a quarter of its swing later. A still gap begins to swing.
  void next_phase();

  // These change the selected stretch.
  bool insert_room();
  /// Puts a copy after it, and selects that.
  bool repeat();
  bool mirror();
  bool turn_over();
  /// Moves it from where it was at the last `commit`. What it passes goes to its other side.
  bool move_stretch(Point by);

  void set_mode(sim::Mode mode);
  /// Takes changed things as an edit, unless they have a flaw.
  bool replace(const Things& things, Selection selection = {});

  /// Makes all edits since the last call one step for `undo`.
  void commit();
  /// Takes back all edits since the last `commit`.
  void revert() { restore(committed_); }
  void undo() { step_through(past_, future_); }
  void redo() { step_through(future_, past_); }

 private:
  struct Version {
    sim::Course course;
    Selection selection{};
  };

  /// Adds `thing` to `others`, and selects its handle.
  bool put(Things others, const Thing& thing, Handle handle = Handle::whole);
  /// Like `put`, in the nearest free place that is at most `furthest` to one side.
  bool put_nearby(const Things& others, Thing thing, int furthest);
  /// The things without the selected one.
  Things others() const;
  /// The room that goes with the selected obstacle, so that its neighbours are left as far apart as is usual
  /// round there.
  Stretch slack() const;
  bool replace_stretch(const Things& piece);
  void restore(const Version& version);
  /// Makes the last version in `from` the present one, and keeps the one that it replaces in `to`.
  void step_through(std::vector<Version>& from, std::vector<Version>& to);

  Version now_;
  Version committed_;
  Things things_;  ///< Of `now_`.
  std::vector<Version> past_;
  std::vector<Version> future_;
};

}  // namespace wingbeat::editor
