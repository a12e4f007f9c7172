#pragma once

#include <array>
#include <cstdint>

#include "assets/ui_ink.hpp"

namespace wingbeat::present {

/// The colours of the menus, as 0xRRGGBB, in the order of `assets::ui`.
struct WidgetStyle {
  std::array<std::uint32_t, assets::ui::end - assets::ui::first> colours;
};

inline constexpr WidgetStyle paper_widgets{};
inline constexpr WidgetStyle stark_widgets{};

}  // namespace wingbeat::present
