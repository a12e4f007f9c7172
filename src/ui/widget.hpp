#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "assets/icons.hpp"
#include "base/geometry.hpp"
#include "ui/art.hpp"

namespace wingbeat::ui {

/// What a widget is.
enum class Role : std::uint8_t {
  button,
  choice,  ///< Steps through values.
  toggle,
  slider,
  heading,
  text,       ///< One centred line.
  paragraph,  ///< Several centred lines.
  field,      ///< The label on the left and the value on the right.
  number,     ///< The value in large digits.
  picture,    ///< Its `art`.
  notice,
  panel,
  tray,  ///< Darkens the ground behind controls.
};

/// What a widget is painted on.
enum class Style : std::uint8_t {
  plain,
  main,  ///< Gold. The main button is what a press uses when no control has the focus.
  bar,
  sunken,
  tag,     ///< A dark plate.
  banner,  ///< A strip of paper.
};

/// Tells a screen's controls apart. 0 is no control.
using ControlId = int;

/// The position of a slider's right end. Its left end is 0.
inline constexpr int slider_end = 1 << 16;
/// Controls touch each other, so that no press falls between two. Each is painted this far inside its edge.
inline constexpr int control_margin = 2;
/// The margin between the edge of a notice and its words.
inline constexpr int notice_padding = 8;
/// The same for a paragraph on a tag.
inline constexpr int speech_padding = 4;

/// One item of a screen, as plain data. The painter draws it; the browser lays a real element over it.
struct Widget {
  Role role = Role::text;
  Style style = Style::plain;
  std::string label;
  std::string value;
  std::string note;  ///< A second line.
  assets::Icon icon = assets::Icon::none;
  Art art;
  bool on = false;           ///< It is switched on, chosen, open or won.
  bool hides_label = false;  ///< The label is only for screen readers.
  Rect rect{};               ///< UI pixels.
  bool on_panel = false;
  ControlId id = 0;
  bool waiting = false;  ///< This control takes no flap for a press yet.

  bool operator==(const Widget&) const = default;
  bool is_control() const { return id != 0; }
  bool is_main_button() const { return role == Role::button && style == Style::main; }
  bool has_art() const { return !shows<std::monostate>(); }
  template <class Kind>
  bool shows() const {
    return std::holds_alternative<Kind>(art);
  }

  /// The part of `rect` that is painted.
  Rect painted() const { return is_control() ? inset(rect, control_margin) : rect; }
  /// Where a choice shows its value and its two arrows.
  Rect stepper() const;
  /// The line along which the middle of a slider's knob moves.
  Rect track() const;
  /// What a press in column `x` passes to the control's action.
  int value_at(int x) const;
  /// What a screen reader says for it; empty for decoration.
  std::string spoken() const;
};

}  // namespace wingbeat::ui
