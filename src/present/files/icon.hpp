#pragma once

#include <vector>

#include "present/colour/palette.hpp"

namespace wingbeat::present {

/// The program's icon: the bird on a transparent square, row by row. `side` is a multiple of
/// `assets::bird_size`.
std::vector<Pixel> icon(int side);

}  // namespace wingbeat::present
