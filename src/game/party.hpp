#pragma once

#include <array>
#include <optional>
#include <string>

#include "text/texts.hpp"
#include "ui/input.hpp"

namespace wingbeat::game {

inline constexpr int max_players = 4;

/// Those who share the device. Players count from 0 here, and from 1 wherever people see them.
struct Party {
  int players = 1;
  std::array<int, max_players> wins{};
};

/// Whose button this is: a key of their own, their gamepad, or their strip of the picture.
std::optional<int> player_of(const ui::Press& press, int players, int picture_width);
/// What to call that button.
std::string button_name(int player, ui::Device device, const text::Texts& texts);

}  // namespace wingbeat::game
