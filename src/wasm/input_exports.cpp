// What the player does. Times are in milliseconds, and places in UI pixels.
#include "wasm/instance.hpp"
#include "wasm/run.hpp"

namespace wingbeat::wasm {

struct Position {
  int x;
  int y;
};

/// See `ui::Press`.
struct Press {
  ui::Device device;
  std::optional<ui::Key> key;
  std::optional<int> gamepad;
  std::optional<Position> at;
  std::optional<int> pointer;
  std::optional<bool> repeat;
};

/// See `game::Bookmark`. Each is a course code, or empty.
struct Bookmark {
  Text journey;
  Text edited;
};

namespace {

Text code_of(const std::optional<sim::Course>& course) {
  return course ? Text(temporary(replay::encode_course(*course))) : Text();
}

std::optional<sim::Course> course_in(Text code) {
  const replay::CourseVerdict found = replay::decode_course(code);
  return found.fault == replay::Fault::none ? std::optional{found.course} : std::nullopt;
}

std::optional<Point> to_point(std::optional<Position> at) {
  return at ? std::optional{Point{at->x, at->y}} : std::nullopt;
}

ui::Microseconds microseconds(double time) { return static_cast<ui::Microseconds>(time * ui::millisecond); }

}  // namespace

WINGBEAT_EXPORT(advance) void advance(double time) { the_game().advance(microseconds(time)); }

/// False for an Esc that the game has no use for.
WINGBEAT_EXPORT(press) bool press(Press pressed, double time) {
  return the_game().press({.time = microseconds(time),
                           .device = pressed.device,
                           .key = pressed.key.value_or(ui::Key::other),
                           .gamepad = pressed.gamepad.value_or(0),
                           .at = to_point(pressed.at),
                           .pointer = pressed.pointer.value_or(0),
                           .repeat = pressed.repeat.value_or(false)});
}
/// A mouse or finger has moved to a place, or has left the picture.
WINGBEAT_EXPORT(move_pointer) void move_pointer(ui::Device device, int pointer, std::optional<Position> to) {
  const std::optional<Point> point = to_point(to);
  if (point) the_game().drag(*point, pointer);
  if (device == ui::Device::mouse) the_game().hover(point);
}
WINGBEAT_EXPORT(release) void release(int pointer, bool cancelled) { the_game().release(pointer, cancelled); }
/// See `ui::Wheel`.
WINGBEAT_EXPORT(wheel) void wheel(Position at, Position by) {
  the_game().wheel({{at.x, at.y}, {by.x, by.y}});
}
WINGBEAT_EXPORT(activate) void activate(int control, double time) {
  the_game().activate(control, microseconds(time));
}
WINGBEAT_EXPORT(focus) void focus(int control) { the_game().focus(control); }

WINGBEAT_EXPORT(flap) void flap(double time) { the_game().flap(microseconds(time)); }
WINGBEAT_EXPORT(pause) void pause() { the_game().pause(); }
WINGBEAT_EXPORT(resume) void resume() { the_game().resume(); }
WINGBEAT_EXPORT(restart) void restart() { the_game().restart(); }
WINGBEAT_EXPORT(back) void back() { the_game().back(); }
WINGBEAT_EXPORT(bookmark) Bookmark bookmark() {
  const game::Bookmark mark = the_game().bookmark();
  return {code_of(mark.journey), code_of(mark.edited)};
}
WINGBEAT_EXPORT(return_to) void return_to(Bookmark mark) {
  the_game().return_to({course_in(mark.journey), course_in(mark.edited)});
}

/// The round that is in mid-air, paused or not, as `restart` would record it.
WINGBEAT_EXPORT(unfinished_run) std::optional<Run> unfinished_run() {
  const present::Round& round = the_game().session().series.round();
  if (!round.in_flight() || !round.solo()) return std::nullopt;
  return export_run(replay::fly(round.run()));
}

}  // namespace wingbeat::wasm
