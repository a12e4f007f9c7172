// What the player does. Times are in milliseconds, and places in picture pixels.
#include "wasm/exchange.hpp"
#include "wasm/instance.hpp"

namespace wingbeat::wasm {
namespace {

ui::Microseconds microseconds(double time) { return static_cast<ui::Microseconds>(time * ui::millisecond); }

}  // namespace

WINGBEAT_EXPORT(advance) void advance(double time) { the_game().advance(microseconds(time)); }

/// False for an Esc that the game has no use for.
WINGBEAT_EXPORT(press_key) bool press_key(ui::Key key, double time) {
  return the_game().press({.time = microseconds(time), .device = ui::Device::keyboard, .key = key});
}
WINGBEAT_EXPORT(press_button) void press_button(int gamepad, ui::Key key, double time) {
  the_game().press(
      {.time = microseconds(time), .device = ui::Device::gamepad, .key = key, .gamepad = gamepad});
}
WINGBEAT_EXPORT(press_at) void press_at(int x, int y, ui::Device device, double time) {
  the_game().press({.time = microseconds(time), .device = device, .at = Point{x, y}});
}
WINGBEAT_EXPORT(drag) void drag(int x, int y) { the_game().drag({x, y}); }
WINGBEAT_EXPORT(release) void release() { the_game().release(); }
WINGBEAT_EXPORT(hover) void hover(int x, int y) { the_game().hover(Point{x, y}); }
WINGBEAT_EXPORT(end_hover) void end_hover() { the_game().hover(std::nullopt); }
WINGBEAT_EXPORT(activate) void activate(int control, double time) {
  the_game().activate(control, microseconds(time));
}
WINGBEAT_EXPORT(focus) void focus(int control) { the_game().focus(control); }

WINGBEAT_EXPORT(flap) void flap(double time) { the_game().flap(microseconds(time)); }
WINGBEAT_EXPORT(pause) void pause() { the_game().pause(); }
WINGBEAT_EXPORT(resume) void resume() { the_game().resume(); }
WINGBEAT_EXPORT(restart) void restart() { the_game().restart(); }

}  // namespace wingbeat::wasm
