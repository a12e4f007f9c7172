#pragma once

#include <cstdint>

namespace wingbeat::game {

/// What the app asks of its shell, or tells it.
struct Event {
  enum class Kind : std::uint8_t {
    sound,       ///< Play the `Cue` in `value` at `App::volume()`.
    start,       ///< The player's round began.
    score,       ///< The player's score became `value`.
    over,        ///< The player's round ended; see `App::last_run()`.
    announce,    ///< Read out `App::announcement()`.
    save,        ///< Go through `App::sync_save()`.
    share,       ///< Pass on `App::share_text()`, then call `App::notify()`.
    fullscreen,  ///< Toggle it.
  };

  Kind kind;
  int value = 0;
};

/// What a shell may have to tell the player. The app has the words.
enum class Notice : std::uint8_t { copied, shared, copy_by_hand, copy_failed, unreadable_file };

}  // namespace wingbeat::game
