#pragma once

#include <array>

#include "present/scene/scene.hpp"
#include "present/widgets/widget_style.hpp"

namespace wingbeat::present {

/// The light at one time of day. The colours of all things follow from it.
struct Theme {
  std::array<Colour, 4> sky;     ///< From the zenith to the horizon.
  std::array<Colour, 3> clouds;  ///< From shaded to lit.
  Colour crater;
  Colour orb;
  Colour sunlight;  ///< What white looks like in the light...
  Colour shadow;    ///< ...and out of it.
  Colour haze;      ///< What things fade to with distance.
  Colour lamp;
  Point orb_at;  ///< Percent of the picture's width, and pixels from its top.
  int stars;     ///< How many show, in 256ths.
  const WidgetStyle* widgets;
};

/// The scene's theme, which may be a blend of two.
Theme theme_for(const Scene& scene);

/// `amount` 256ths of the way from one theme to another.
Theme blend(Theme theme, const Theme& next, int amount);

}  // namespace wingbeat::present
