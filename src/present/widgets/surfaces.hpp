#pragma once

#include "assets/menu_ink.hpp"
#include "assets/picture.hpp"

// The plates and frames that words and icons sit on.
namespace wingbeat::present {

/// Fills a rectangle with round corners. `radius` is from 0 to 5.
void fill_rounded(assets::Picture& picture, const Rect& rect, int radius, assets::Ink ink);

/// How much of a raised button's height is its front edge.
inline constexpr int button_depth = 3;

/// Paints a raised button with a dark outline, which is `lit` under the mouse.
void paint_raised(assets::Picture& picture, const Rect& rect, const assets::menu_ink::Ramp& ramp, bool lit);
/// Paints a shallow hollow in a panel.
void paint_sunken(assets::Picture& picture, const Rect& rect, const assets::menu_ink::Ramp& ramp);
/// Paints paper in a riveted copper frame.
void paint_panel(assets::Picture& picture, const Rect& rect);
inline constexpr int focus_ring_width = 4;
/// Paints the ring round a focused control; call it before painting the control. It is light and dark, so it
/// shows on anything.
void paint_focus_ring(assets::Picture& picture, const Rect& rect);
void paint_switch(assets::Picture& picture, const Rect& rect, bool on);

}  // namespace wingbeat::present
