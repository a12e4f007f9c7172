#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

#include "game/game.hpp"

namespace wingbeat::desktop {

/// Keeps the game showing the file that a translator has dropped on the window, as it was last saved.
class TranslationFile {
 public:
  explicit TranslationFile(game::Game& game) : game_(game) {}

  /// Follows the file from now on, if its name is that of a translation. Tells whether it is.
  bool follow(std::filesystem::path path);
  /// Has the next `update` read the file, even if it has not changed.
  void read_again() { seen_.reset(); }
  /// Gives the game the file if it has been saved since the last call, and tells whether it did.
  bool update();

 private:
  game::Game& game_;
  std::filesystem::path path_;
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> seen_;  ///< Its time and size.
};

}  // namespace wingbeat::desktop
