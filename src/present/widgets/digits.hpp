#pragma once

#include <cstdint>
#include <string_view>

#include "assets/picture.hpp"

namespace wingbeat::present {

inline constexpr int digit_height = 26;

enum class DigitColour : std::uint8_t { white, gold };

/// Draws a number in large raised digits, centred on column `centre`.
void draw_number(assets::Picture& picture, DigitColour colour, std::string_view number, int centre, int top);

}  // namespace wingbeat::present
