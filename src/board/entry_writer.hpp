#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "board/store.hpp"
#include "board/validator.hpp"

namespace wingbeat::board {

/// Validates and stores entries on a thread of its own, so that no reader waits for a flight or for the disk.
/// All that arrive during one write share the next, which is what makes durable entries cheap in a rush.
class EntryWriter {
 public:
  struct Job {
    std::string body;
    Time time;
    std::function<void(const Outcome&)>
        on_done;  ///< Called once, with a refusal or when the entry is on disk.
  };

  EntryWriter(const std::string& file, const ContestConfig& config);
  ~EntryWriter() { close(); }

  void submit(Job job);
  /// Finishes the queued jobs and stops the thread. Later jobs are refused.
  void close();

 private:
  void work();
  void process_batch(const std::vector<Job>& jobs);
  std::vector<Outcome> write_batch(const std::vector<ValidSubmission>& submissions);

  Validator validator_;
  Store store_;
  std::string last_error_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> waiting_;
  bool closed_ = false;
  std::thread thread_;
};

}  // namespace wingbeat::board
