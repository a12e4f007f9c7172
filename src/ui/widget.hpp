#pragma once

#include <cstdint>
#include <string>

#include "assets/icons.hpp"
#include "base/geometry.hpp"
#include "sim/course.hpp"
#include "ui/command.hpp"

namespace wingbeat::ui {

enum class Role : std::uint8_t {
  // Controls.
  button,
  main_button,  ///< What a press does when no control has the focus.
  bar_button,
  choice,       ///< Steps through values.
  bare_choice,  ///< A choice of which only the value is painted.
  toggle,       ///< Painted as a switch.
  card,         ///< Something to play: the picture `number`, the label, the note, and the best as its value.
  map_stop,     ///< Course `number` of the journey, with its stars. It is `on` once it is open.
  plumage_button,  ///< Shows the bird in the plumage that the look previews.
  course_card,     ///< The picture of `course`, over an icon and the value.
  timeline,        ///< A slider through a replay.
  // Things to read.
  heading,
  caption,      ///< Centred, on a panel.
  paragraph,    ///< Likewise, over several lines.
  banner,       ///< Centred on a strip of paper.
  tag,          ///< Centred on a dark plate.
  field,        ///< The label on the left and the value on the right.
  entry,        ///< A field in a list.
  big_number,   ///< The label over a value in large digits.
  medal,        ///< `number` is its rank, negative until it is won.
  player_card,  ///< The bird of player `number`, over a score as its value or a key as its note.
  stars,        ///< Three large ones, of which `stars` are won.
  notice,
  speech,     ///< The coach's words, over several lines on a dark plate.
  score,      ///< In the bar.
  best,       ///< In the bar.
  countdown,  ///< A number as its value, or a word as its label.
  // Decoration.
  panel,
  tray,  ///< Darkens the ground behind controls.
  logo,
  course_picture,  ///< All of `course`, with a frame round `in_view`.
  spacer,
};

/// Controls touch each other, so that no press falls between two. Each is painted this far inside its edge.
inline constexpr int control_margin = 2;
/// The margin between the edge of a notice and its words.
inline constexpr int notice_padding = 8;
/// The same for the coach's words.
inline constexpr int speech_padding = 4;

/// One item of a screen. The painter draws it; the browser lays a real element over it.
struct Widget {
  Role role;
  std::string label;
  std::string value;
  std::string note;  ///< A second line.
  Command command;
  assets::Icon icon = assets::Icon::none;
  int number = 0;
  int stars = 0;
  int slowed_stars = 0;    ///< How many of the last `stars` were won only at a slower speed.
  bool on = false;         ///< A toggle is switched on, or a player has joined or won.
  bool icon_only = false;  ///< The label is only for screen readers.
  bool on_panel = false;
  Rect rect{};  ///< UI pixels.
  sim::Course course;
  Rect in_view{};  ///< World pixels.

  bool operator==(const Widget&) const = default;
  bool is_control() const { return command.action != Action::none; }
  bool is_choice() const { return role == Role::choice || role == Role::bare_choice; }
  bool is_toggle() const { return role == Role::toggle || role == Role::plumage_button; }
  /// The part of `rect` that is painted.
  Rect painted() const { return is_control() ? inset(rect, control_margin) : rect; }
  /// Where a choice shows its value and its two arrows.
  Rect stepper() const;
  /// The line along which the middle of a timeline's knob moves.
  Rect track() const;
  /// What a press in column `x` of the picture means.
  Command command_at(int x) const;
  /// What a screen reader says for it; empty for decoration.
  std::string spoken() const;
};

}  // namespace wingbeat::ui
