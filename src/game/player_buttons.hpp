#pragma once

#include <optional>
#include <string>

#include "ui/input.hpp"

namespace wingbeat::game {

// Where several share a device, players count from 0 here, and from 1 wherever people see them.

/// The player who made a press: each has a key, a gamepad, and a strip of the UI.
std::optional<int> player_of(const ui::Press& press, int players, int ui_width);
/// The name under which a player knows their button, such as "A".
std::string button_name(int player, ui::Device device);

}  // namespace wingbeat::game
