#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace wingbeat::testing {

/// A temporary folder for one store.
struct Folder {
  Folder() {
    if (!mkdtemp(path.data())) throw std::runtime_error("cannot make " + path);
  }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string store() const { return path + "/contest.db"; }

  std::string path = std::filesystem::temp_directory_path() / "wingbeat-board-XXXXXX";
};

}  // namespace wingbeat::testing
