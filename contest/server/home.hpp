#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace wingbeat::contest {

/// The private folder of the server that a double click starts. Its lock tells a second start that one runs,
/// and a file tells it the owner's link. No other user can read either.
class Home {
 public:
  /// Makes the folder, and takes its lock if no other server has it.
  explicit Home(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }
  bool is_first() const { return lock_ != nullptr; }

  /// For the first server.
  void leave_link(const std::string& link) const;
  /// For a later one. It waits for a server that is still starting, and throws if no link comes.
  std::string await_link() const;

 private:
  std::filesystem::path folder_;
  std::shared_ptr<void> lock_;
};

}  // namespace wingbeat::contest
