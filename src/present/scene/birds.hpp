#pragma once

#include <array>
#include <span>

#include "assets/picture.hpp"
#include "present/scene/scene.hpp"
#include "present/widgets/widget_style.hpp"

namespace wingbeat::present {

/// Paints the ghosts, their names and the players' numbers. They go behind the obstacles, so they hide
/// nothing that kills.
void paint_ghosts_and_labels(assets::Picture& frame, const Scene& scene);

/// Paints the other players' birds, and over them the scene's own. It leaves all other pixels as they are.
void paint_bird(assets::Picture& frame, const Scene& scene);

/// For the menus: draws a gliding bird in the colours of a player, from 1, or in `Look::previewed_plumage`.
void draw_player_bird(assets::Picture& picture, Point centre, int player);
void draw_previewed_bird(assets::Picture& picture, Point centre);
/// Draws a player's number on a disc of their colour.
void draw_player_badge(assets::Picture& picture, Point centre, int player);

/// The three inks, from dark to light, of the breast or the back of a player's bird, or for 0 of the usual
/// one.
std::span<const assets::Ink> feather_inks(int player, bool breast);

/// A surface in a player's colours.
const Surface& player_surface(int player);

/// The pale bird in every pose, drawn on first use.
const std::array<assets::Picture, assets::pose_count>& ghost_art();

}  // namespace wingbeat::present
