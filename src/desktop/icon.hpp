#pragma once

#include <vector>

#include "present/painter.hpp"

namespace wingbeat::desktop {

/// The atlas's bird on a transparent square, row by row. `side` is a multiple of `assets::bird_size`.
std::vector<present::Pixel> icon(int side);

}  // namespace wingbeat::desktop
