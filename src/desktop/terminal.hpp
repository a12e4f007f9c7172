#pragma once

#include <string>

namespace wingbeat::desktop {

/// Makes the standard streams on Windows what they are elsewhere: bytes of UTF-8, which go to the terminal
/// that started the program unless they are redirected. It opens no terminal of its own.
void connect_terminal();

/// Makes closing the terminal send `SDL_QUIT`, so that the game is saved. SDL must be running.
void quit_when_terminal_closes();

/// Shows the message on standard error, or in a message box where there is none, as after a double click on
/// Windows.
void show_error(const std::string& message);

}  // namespace wingbeat::desktop
