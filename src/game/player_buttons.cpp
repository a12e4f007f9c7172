#include "game/player_buttons.hpp"

#include <algorithm>
#include <array>

#include "game/host_config.hpp"

namespace wingbeat::game {
namespace {

/// Far enough apart for four hands.
constexpr std::array<ui::Key, max_players> keys{ui::Key::letter_a, ui::Key::letter_l, ui::Key::letter_b,
                                                ui::Key::up};

}  // namespace

std::optional<int> player_of(const ui::Press& press, int players, int ui_width) {
  if (players == 1) return 0;
  if (press.at) return std::clamp(press.at->x * players / ui_width, 0, players - 1);
  for (int player = 0; player < players; ++player) {
    if (press.device == ui::Device::gamepad ? press.gamepad == player : press.key == keys[player])
      return player;
  }
  return std::nullopt;
}

std::string button_name(int player, ui::Device device) {
  const std::array<const char*, max_players> key_names{"A", "L", "B", "↑"};
  const bool by_keys = device == ui::Device::keyboard || device == ui::Device::mouse;
  return by_keys ? key_names[player] : std::to_string(player + 1);
}

}  // namespace wingbeat::game
