#include "learn/thread_pool.hpp"

#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

namespace wingbeat::learn {
namespace {

using Clock = std::chrono::steady_clock;

/// How long a thread polls for what it expects. Starting or waking one takes about half of this.
constexpr std::chrono::microseconds polling_time{100};

struct alignas(8) Chunks {
  std::uint32_t first = 0;
  std::uint32_t end = 0;
};

}  // namespace

struct ThreadPool::Shared {
  std::atomic<Chunks> untaken{Chunks{}};
  std::atomic<std::uint32_t> unfinished = 0;
  std::atomic<int> helpers = 0;
  const Job* job = nullptr;  ///< Read only while holding a chunk.
  std::mutex failure_lock;
  std::exception_ptr failure;

  /// Runs one chunk of the job, or returns false if none was left. The caller works from the front and
  /// helpers from the back, so a chunk mostly stays in one core's cache from job to job.
  bool do_chunk(bool from_front) {
    Chunks left = untaken;
    do {
      if (left.first == left.end) return false;
    } while (!untaken.compare_exchange_weak(
        left, from_front ? Chunks{left.first + 1, left.end} : Chunks{left.first, left.end - 1}));

    try {
      (*job)(from_front ? left.first : left.end - 1);
    } catch (...) {
      const std::scoped_lock lock(failure_lock);
      failure = std::current_exception();
    }
    if (--unfinished == 0) unfinished.notify_one();
    return true;
  }

  void help() {
    for (auto busy_at = Clock::now(); Clock::now() < busy_at + polling_time;) {
      if (do_chunk(false)) busy_at = Clock::now();
    }
    --helpers;
  }
};

ThreadPool::ThreadPool() : shared_(std::make_shared<Shared>()) {}

void ThreadPool::run(std::uint32_t chunks, int threads, const Job& job) {
  Shared& shared = *shared_;
  shared.job = &job;
  shared.unfinished = chunks;
  shared.untaken = Chunks{0, chunks};
  for (int missing = threads - 1 - shared.helpers; missing > 0; --missing) {
    try {
      std::thread(&Shared::help, shared_).detach();
      ++shared.helpers;
    } catch (const std::exception&) {
      break;  // The system allows no more.
    }
  }

  while (shared.do_chunk(true)) {
  }
  const auto sleep_at = Clock::now() + polling_time;
  while (const std::uint32_t left = shared.unfinished) {
    if (Clock::now() > sleep_at) shared.unfinished.wait(left);
  }
  if (shared.failure) std::rethrow_exception(std::exchange(shared.failure, nullptr));
}

}  // namespace wingbeat::learn
