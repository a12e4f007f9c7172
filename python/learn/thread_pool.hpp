#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace wingbeat::learn {

/// Threads that help with short jobs in quick succession. A helper stays awake for a moment after a job, in
/// case the next follows at once, and otherwise ends. So an idle pool has no threads, and a process may fork.
class ThreadPool {
 public:
  using Job = std::function<void(std::uint32_t chunk)>;

  ThreadPool();
  /// A copy shares no helpers, so that two threads can each use one.
  ThreadPool(const ThreadPool& /*other*/) : ThreadPool() {}
  ThreadPool& operator=(const ThreadPool&) = delete;

  /// Calls `job` once for each chunk, on up to `threads` with the caller's, and passes on what it throws.
  /// The caller takes every chunk that no helper does, so it never waits for one to start.
  void run(std::uint32_t chunks, int threads, const Job& job);

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;  ///< Helpers may outlive the pool.
};

}  // namespace wingbeat::learn
