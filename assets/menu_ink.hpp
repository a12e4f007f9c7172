#pragma once

#include "assets/ink.hpp"

/// The menus' inks. They keep their colours at every time of day.
namespace wingbeat::assets::menu_ink {

inline constexpr Ink first = ink::unshaded_end;

inline constexpr Ink dark = first;
inline constexpr Ink white = first + 1;
inline constexpr Ink paper = first + 2;
inline constexpr Ink paper_shade = first + 3;
inline constexpr Ink paper_edge = first + 4;
inline constexpr Ink quiet_text = first + 5;

/// Three inks of one material.
struct Ramp {
  Ink light;
  Ink body;
  Ink shadow;
};

constexpr Ramp ramp_at(int start) {
  return {static_cast<Ink>(start), static_cast<Ink>(start + 1), static_cast<Ink>(start + 2)};
}

inline constexpr Ramp teal = ramp_at(first + 6);
inline constexpr Ramp gold = ramp_at(first + 9);
inline constexpr Ramp copper = ramp_at(first + 12);
inline constexpr Ramp iron = ramp_at(first + 15);
inline constexpr Ramp silver{white, first + 18, iron.light};
inline constexpr Ramp platinum{white, first + 19, teal.light};
inline constexpr Ink ribbon = first + 20;

/// A site may choose the paper's colour, so only this and `quiet_text` can be read on it.
inline constexpr Ink paper_text = first + 21;
/// Paper's usual colour, whatever a site chooses.
inline constexpr Ink cream = first + 22;

/// The heading's and the buttons' inks follow a site's colours, unlike `teal` and `gold`, whose colours they
/// have otherwise.
inline constexpr Ink heading = first + 23;
inline constexpr Ramp button = ramp_at(first + 24);
inline constexpr Ink button_text = first + 27;
inline constexpr Ramp main_button = ramp_at(first + 28);
inline constexpr Ink main_button_text = first + 31;
inline constexpr int end = first + 32;
static_assert(end <= 256);

}  // namespace wingbeat::assets::menu_ink
