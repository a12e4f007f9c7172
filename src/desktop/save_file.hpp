#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "desktop/native_file.hpp"
#include "game/game.hpp"

namespace wingbeat::desktop {

/// The save file, locked and read, and ready for one write. Other windows wait until it is destroyed.
/// Whatever fails throws `std::system_error`.
class SaveFile {
 public:
  /// Where the lock cannot be had, as on a read-only disk, it still reads, and only `apply` fails.
  explicit SaveFile(const std::filesystem::path& folder);

  /// The text that was read, or nothing if there is no save yet.
  const std::optional<std::string>& stored() const { return stored_; }
  /// Backs up and writes the file as `step` says.
  void apply(const profile::SaveStep& step) const;

 private:
  std::filesystem::path folder_;
  File lock_;
  std::optional<std::string> stored_;
};

}  // namespace wingbeat::desktop
