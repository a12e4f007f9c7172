#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "contest/server/grace_period.hpp"
#include "contest/server/snapshot.hpp"
#include "contest/server/validator.hpp"

namespace wingbeat::contest {

/// Does all the work on the store on a thread of its own, so that no reader waits for a flight or for the
/// disk. All entries that arrive during one write share the next, which is what makes durable entries cheap
/// in a rush.
class StoreThread {
 public:
  struct Job {
    std::function<Reply(Store&)> task;  ///< It may throw a Refusal.
    Submission submission;              ///< Entered if there is no task.
    Time time = 0;
    /// Called once, when any change is on the disk and in the snapshot.
    Respond respond = [](const Reply& /*reply*/) {};
    bool is_public = false;  ///< It came by /api/, and a refusal has only the documented words.
  };
  /// Tells the seconds for which the server has run. Any thread may call it.
  using Uptime = std::function<Time()>;

  /// The store must have a plan.
  StoreThread(const std::string& file, Uptime uptime);
  ~StoreThread() { close(); }

  void submit(Job job);
  /// Notes whether a player has a round in the air, for which the contest's end is to wait.
  void note_round(std::int64_t contest, const std::string& player, bool flying, Time now);
  /// What to answer at the time `now`. One thread calls this. It waits for the disk only when a contest ends.
  std::shared_ptr<Snapshot> snapshot(Time now);
  /// The last snapshot that was taken. Any thread may call this.
  std::shared_ptr<Snapshot> latest();
  /// Finishes the queued jobs and stops the thread. Later jobs are refused.
  void close();

 private:
  void work();
  void enter_all(std::span<const Job> jobs);
  void run_task(const Job& job);
  void catch_up(Time now);
  ValidSubmission validate(const Job& job, std::span<const Contest> contests);
  std::vector<std::int64_t> complete_contests(Time now);
  Reply failure(const StoreError& error);

  Uptime uptime_;

  std::mutex store_mutex_;  ///< Guards the members down to the next mutex.
  Store store_;
  Validator validator_;
  std::optional<std::int64_t> data_version_;
  std::int64_t changes_ = -1;
  std::string last_error_;

  std::mutex mutex_;  ///< Guards the rest.
  std::shared_ptr<Snapshot> snapshot_;
  GracePeriod grace_period_;
  std::condition_variable wake_;
  std::vector<Job> waiting_;
  bool closed_ = false;

  std::chrono::steady_clock::time_point next_version_check_;  ///< Only for the caller of `snapshot`.
  Time last_asked_ = 0;                                       ///< Likewise.
  std::thread thread_;
};

}  // namespace wingbeat::contest
