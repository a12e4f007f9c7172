#pragma once

#include <span>
#include <string>

#include "present/painter.hpp"

namespace wingbeat::cli {

/// The bytes of a PNG file.
std::string encode_png(std::span<const present::Pixel> pixels, Size size);

}  // namespace wingbeat::cli
