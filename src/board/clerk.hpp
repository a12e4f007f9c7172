#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "board/judge.hpp"
#include "board/store.hpp"

namespace wingbeat::board {

/// Judges and stores entries on a thread of its own, so that no reader waits for a flight or for the disk.
/// All that arrive during one write share the next, which is what makes durable entries cheap in a rush.
class Clerk {
 public:
  struct Job {
    std::string body;
    Time time;
    std::function<void(const Outcome&)> tell;  ///< Called once, and only when an entry is safe.
  };

  Clerk(const std::string& file, const Plan& plan);
  ~Clerk() { close(); }

  void take(Job job);
  /// Finishes the jobs that it has. Later ones are refused.
  void close();

 private:
  void work();
  void settle(const std::vector<Job>& jobs);
  std::vector<Outcome> enter(const std::vector<Candidate>& candidates);

  Judge judge_;
  Store store_;
  std::string last_complaint_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> waiting_;
  bool closed_ = false;
  std::thread thread_;
};

}  // namespace wingbeat::board
