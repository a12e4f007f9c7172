#pragma once

#include <filesystem>
#include <future>
#include <utility>

#include "desktop/save_file.hpp"
#include "game/game.hpp"

namespace wingbeat::desktop {

/// Takes the game through `sync_save`, with the disk's part on another thread so that no frame waits for it.
class SaveWorker {
 public:
  SaveWorker(game::Game& game, std::filesystem::path folder) : game_(game), folder_(std::move(folder)) {}

  void request() { requested_ = true; }
  /// Takes the next step if the disk is ready for it, and tells whether the game was called.
  bool update();
  /// Synchronises now and waits until that is done.
  void flush();
  bool busy() const { return requested_ || reading_.valid() || writing_.valid(); }

 private:
  void merge(SaveFile file);

  game::Game& game_;
  std::filesystem::path folder_;
  bool requested_ = false;
  std::future<SaveFile> reading_;
  std::future<void> writing_;
};

}  // namespace wingbeat::desktop
