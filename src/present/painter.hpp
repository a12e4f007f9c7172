#pragma once

#include <cstdint>
#include <span>

#include "app/app.hpp"

namespace wingbeat::present {

/// Opaque. In memory its bytes are red, green, blue and alpha.
using Pixel = std::uint32_t;

/// Turns the app's state into pixels. It allocates only when the size changes.
class Painter {
 public:
  Painter();

  /// `app.size()` pixels, row by row, valid until the next call.
  std::span<const Pixel> paint(const app::App& app);
};

}  // namespace wingbeat::present
