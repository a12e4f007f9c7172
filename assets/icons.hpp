#pragma once

#include <cstdint>

#include "assets/glyph_sheet.hpp"

namespace wingbeat::assets {

/// In the order of the sheet in icons.cpp.
enum class Icon : std::uint8_t {
  none,
  play,
  pause,
  restart,
  eye,
  share,
  calendar,
  trophy,
  gear,
  close,
  fullscreen,
  sound,
  silent,
  rewind,
  forward,
  left,
  right,
  check,
  star,
  people,
  copy,
  cards,
  target,
  flag,
  undo,
  redo,
  pencil,
  bin,
  halves,
  swing,
  dragonfly,
  house,
  plus,
  zoom_out,
  zoom_in,
  select,
  room,
  mirror,
  clock,
  dots,
  flip,
  lift,
  sink,
  fast,
  slow,
  pipe,
  chimney,
  anchor,
  cloud,
  lock,
};

/// The icon as a glyph, which sits on a line of text like a letter. `none` has no width.
const Glyph& icon_glyph(Icon icon);

}  // namespace wingbeat::assets
