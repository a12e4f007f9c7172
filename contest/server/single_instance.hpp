#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace wingbeat::contest {

/// Lets a second double click find the server that the first one started. Their private folder has a lock,
/// and a file with the owner's link.
class SingleInstance {
 public:
  /// Makes the folder, and takes its lock if no other server has it.
  explicit SingleInstance(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }
  bool is_first() const { return lock_ != nullptr; }

  /// For the first server.
  void publish_link(const std::string& link) const;
  /// For a later one. It waits for a server that is still starting, and throws if no link comes.
  std::string await_link() const;

 private:
  std::filesystem::path folder_;
  std::shared_ptr<void> lock_;
};

}  // namespace wingbeat::contest
