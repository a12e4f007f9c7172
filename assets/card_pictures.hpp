#pragma once

#include <cstdint>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// The small picture on a card. The first ones are the modes', in the order of `ObstacleStyle`.
enum class CardPicture : std::uint8_t { pipes, chimneys, cranes, daily, players, autopilot, journey, editor };

inline constexpr Size card_picture_size{48, 34};

/// A card's picture uses only inks whose colours do not depend on the mode that is being flown.
Picture draw_card_picture(CardPicture which);
/// Draws a bird of 11 by 8 pixels, in one ink for its back and one for its breast.
void draw_small_bird(Picture& picture, Point corner, Ink back, Ink breast);

}  // namespace wingbeat::assets
