#pragma once

#include "assets/menu_ink.hpp"
#include "assets/picture.hpp"

// The plates and frames that words and icons sit on.
namespace wingbeat::present {

/// `radius` is from 0 to 5.
void fill_rounded(assets::Picture& picture, Rect rect, int radius, assets::Ink ink);

/// How much of a key's height is its front edge.
inline constexpr int key_depth = 3;

/// A raised key with a dark outline.
void paint_key(assets::Picture& picture, Rect rect, assets::menu_ink::Ramp ramp, bool lit);
/// A shallow well in a panel.
void paint_well(assets::Picture& picture, Rect rect, assets::menu_ink::Ramp ramp);
/// Paper in a riveted copper frame.
void paint_panel(assets::Picture& picture, Rect rect);
inline constexpr int focus_ring_width = 4;
/// Goes under the control. Light and dark, so it shows on anything.
void paint_focus_ring(assets::Picture& picture, Rect rect);
void paint_switch(assets::Picture& picture, Rect rect, bool on);

}  // namespace wingbeat::present
