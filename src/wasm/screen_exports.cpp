// The picture, and what it shows in words.
#include "present/painter.hpp"
#include "wasm/exchange.hpp"
#include "wasm/instance.hpp"

namespace wingbeat::wasm {

/// See `ui::Viewport`.
struct Viewport {
  int picture_width;
  int picture_height;
  int enlargement;
  int left;
  int top;
  int width;
  int height;
};

/// In device pixels, of which `density` make 100 CSS pixels.
WINGBEAT_EXPORT(resize) Viewport resize(int width, int height, int density, bool touch) {
  the_game().resize({{width, height}, density, touch});
  const ui::Viewport& fitted = the_game().viewport();
  return {.picture_width = fitted.picture.width,
          .picture_height = fitted.picture.height,
          .enlargement = fitted.enlargement(),
          .left = fitted.target.left,
          .top = fitted.target.top,
          .width = fitted.target.width,
          .height = fitted.target.height};
}

WINGBEAT_EXPORT(paint) Pixels paint() {
  static present::Painter painter;
  return lend(painter.paint(the_game().frame()));
}
WINGBEAT_EXPORT(animating) bool animating() { return the_game().animating(); }

/// What a widget is to assistive technology.
enum class Part : std::uint8_t { decoration, text, heading, button, toggle, slider };

struct Widget {
  Part part;
  int control;  ///< 0 for what is only read.
  Text words;
  bool on;
  int left;
  int top;
  int width;
  int height;
};

namespace {

Part part_of(const ui::Widget& widget) {
  if (widget.role == ui::Role::timeline) return Part::slider;
  if (widget.is_toggle()) return Part::toggle;
  if (widget.is_control()) return Part::button;
  if (widget.spoken().empty()) return Part::decoration;
  return widget.role == ui::Role::heading ? Part::heading : Part::text;
}

}  // namespace

WINGBEAT_EXPORT(widget_count) int widget_count() { return static_cast<int>(the_game().widgets().size()); }
WINGBEAT_EXPORT(widget) Widget widget(int index) {
  const ui::Widget& shown = the_game().widgets()[index];
  return {.part = part_of(shown),
          .control = shown.is_control() ? shown.command.id() : 0,
          .words = keep(shown.spoken()),
          .on = shown.on,
          .left = shown.rect.left,
          .top = shown.rect.top,
          .width = shown.rect.width,
          .height = shown.rect.height};
}
WINGBEAT_EXPORT(revision) int revision() { return static_cast<int>(the_game().revision()); }
WINGBEAT_EXPORT(focused) int focused() { return the_game().focused(); }
WINGBEAT_EXPORT(takes_presses) bool takes_presses() { return the_game().takes_presses(); }
WINGBEAT_EXPORT(percent_watched) int percent_watched() {
  return the_game().frame().motion.progress * 100 / fraction_one;
}

WINGBEAT_EXPORT(language) Text language() { return lend(the_game().preferences().texts().tag); }
WINGBEAT_EXPORT(how_to_play) Text how_to_play() { return lend(the_game().preferences().texts().how_to_play); }

}  // namespace wingbeat::wasm
