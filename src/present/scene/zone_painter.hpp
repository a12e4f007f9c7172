#pragma once

#include "assets/icons.hpp"
#include "assets/picture.hpp"
#include "present/scene/scene.hpp"

namespace wingbeat::present {

/// A kind of zone has the same sign and colour wherever it is shown.
assets::Icon zone_icon(sim::ZoneKind kind);
assets::Ink zone_ink(sim::ZoneKind kind);

/// Paints the zones over the backdrop, before all that the bird can touch. On an endless course it does
/// nothing.
void paint_zones(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
