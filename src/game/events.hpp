#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "present/sound.hpp"
#include "replay/run.hpp"

// What the game asks of its shell, or tells it. Each event carries all that belongs to it.
namespace wingbeat::game {

/// A sound to play, at `Preferences::volume()`.
struct Sound {
  present::Cue cue;
};

struct RoundStarted {};

struct Scored {
  int score;
};

struct RoundOver {
  replay::Run run;
  int player = 0;  ///< From 1 where several played.
};

/// A round that was left in mid-air has been recorded, as if the player had stopped flapping.
struct RoundAbandoned {
  replay::Run run;
};

/// Words for a screen reader to speak.
struct Announcement {
  std::string text;
};

/// Asks the shell to save, by way of `Game::sync_save`.
struct SaveWanted {};

/// Asks the shell to pass a run on.
struct Share {
  /// Through the system's share sheet. Otherwise the shell copies `text()` and calls `Game::notify`.
  bool by_sheet;
  std::string sentence;
  std::string link;  ///< The bare code, where there is no page to link to.
  replay::Run run;   ///< For a picture; see `ReplayFrames::postcard`.
  /// Only where the player has asked for the picture, because some apps then drop the text.
  bool with_picture = false;

  std::string text() const {
    return sentence + (sentence.find('\n') == std::string::npos ? " " : "\n") + link;
  }
};

/// Asks the shell to put this text in a file among the player's downloads, and to call `Game::notify`.
struct RecordsFileReady {
  std::string text;
};

/// Asks the shell to find a records file, and to pass its text to `Game::load_records`.
struct RecordsFileWanted {};

/// Asks the shell to pass the clipboard's text to `Game::open`.
struct PasteWanted {};

struct FullscreenToggled {};

using Event = std::variant<Sound, RoundStarted, Scored, RoundOver, RoundAbandoned, Announcement, SaveWanted,
                           Share, RecordsFileReady, RecordsFileWanted, PasteWanted, FullscreenToggled>;

/// What a shell may have to tell the player. The game has the words.
enum class Notice : std::uint8_t {
  copied,
  copy_by_hand,
  copy_failed,
  nothing_to_paste,
  records_saved,
  records_not_saved,
  no_records_file,
  unreadable_file
};

}  // namespace wingbeat::game
