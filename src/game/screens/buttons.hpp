#pragma once

#include "game/model.hpp"
#include "ui/action.hpp"

// The buttons that several screens have.
namespace wingbeat::game {

/// The button, or none where the host keeps the player on one course.
ui::Button if_free_to_leave(const Model& model, const ui::Button& button);

ui::Button back_button(const Model& model, assets::Icon icon = assets::Icon::left);
ui::Button settings_button(const Model& model);
ui::Button sound_button(const Model& model);
ui::Button fullscreen_button(const Model& model);
ui::Button restart_button(const Model& model);
ui::Button retry_button(const Model& model, const std::string& label,
                        assets::Icon icon = assets::Icon::restart);
/// None unless the player is in a race.
ui::Button leave_race_button(const Model& model);
/// None unless the player is on the journey.
ui::Button map_button(const Model& model);
/// None unless the player is on a made course.
ui::Button course_button(const Model& model);
/// None unless another course follows this one in a list that the player has opened.
ui::Button next_in_list_button(const Model& model, const sim::Course& course);

// These two refer to `run`, which must last as long as the screen.
ui::Button watch_button(const Model& model, const replay::Run& run, bool players_own = true);
/// None for a run of no points.
ui::Button share_button(const Model& model, const replay::Run& run);

}  // namespace wingbeat::game
