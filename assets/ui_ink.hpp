#pragma once

#include "assets/picture.hpp"

/// The menus' inks. They follow the scene's and keep their colours at every time of day.
namespace wingbeat::assets::ui {

enum : Ink { first = 64, end = 85 };

}  // namespace wingbeat::assets::ui
