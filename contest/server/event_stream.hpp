#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wingbeat::contest {

/// The body of a reply of server-sent events, which lasts as long as its client listens. One thread writes it
/// and another reads it, and neither ever waits for the other's work.
class EventStream {
 public:
  /// Adds text. Returns false if the stream has ended, as it does when its reader falls too far behind.
  bool write(std::string_view text);
  void end();

  /// Moves text into `buffer` and returns how much, or nothing once the stream has ended. Where that is 0, it
  /// has called `suspend`, and will call `resume` once when there is more.
  std::optional<std::size_t> read(std::span<char> buffer, const std::function<void()>& suspend,
                                  std::function<void()> resume);

 private:
  void resume_reader();

  std::mutex mutex_;
  std::string unread_;
  bool has_ended_ = false;
  std::function<void()> resume_;
};

}  // namespace wingbeat::contest
