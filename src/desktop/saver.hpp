#pragma once

#include <filesystem>
#include <future>
#include <utility>

#include "desktop/save_file.hpp"
#include "game/app.hpp"

namespace wingbeat::desktop {

/// Takes the app through `sync_save`, with the disk's part on another thread so that no frame waits for it.
class Saver {
 public:
  Saver(game::App& app, std::filesystem::path folder) : app_(app), folder_(std::move(folder)) {}

  void request() { requested_ = true; }
  /// Takes the next step if the disk is ready for it, and tells whether the app was called.
  bool update();
  /// Synchronises now and waits until that is done.
  void flush();
  bool busy() const { return requested_ || reading_.valid() || writing_.valid(); }

 private:
  void merge(SaveFile file);

  game::App& app_;
  std::filesystem::path folder_;
  bool requested_ = false;
  std::future<SaveFile> reading_;
  std::future<void> writing_;
};

}  // namespace wingbeat::desktop
