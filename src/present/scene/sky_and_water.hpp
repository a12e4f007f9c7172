#pragma once

#include "present/scene/place.hpp"

/// Sky and water, which are the same in every place. They are painted anew in each frame.
namespace wingbeat::present {

/// Paints the sky with its stars, and the sun or the moon, from the bar down to row `bottom`.
void paint_sky(assets::Picture& frame, int bottom, const Scroll& scroll, const Theme& theme);

/// Paints the open sea, from the horizon at row `top` down to the ground. It glitters below the sun or the
/// moon.
void paint_sea(assets::Picture& frame, int top, const Scroll& scroll, const Theme& theme);

/// Paints the water in front of the ground, from row `top` to the frame's end.
void paint_near_water(assets::Picture& frame, int top, const Scroll& scroll);

}  // namespace wingbeat::present
