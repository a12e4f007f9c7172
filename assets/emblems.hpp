#pragma once

#include <array>

#include "assets/picture.hpp"
#include "assets/ui_ink.hpp"

namespace wingbeat::assets {

Picture draw_logo();

/// By rank: the empty place for a medal, then bronze, silver, gold and platinum.
inline constexpr std::array<ui::Ramp, 5> metals{{{ui::paper_edge, ui::paper_shade, ui::paper},
                                                 {ui::paper_shade, ui::copper.light, ui::copper.shadow},
                                                 ui::silver,
                                                 ui::gold,
                                                 ui::platinum}};

/// Its face is blank.
Picture draw_medal(int rank);

}  // namespace wingbeat::assets
