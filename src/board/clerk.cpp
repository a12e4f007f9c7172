#include "board/clerk.hpp"

#include <iostream>
#include <utility>

#include "board/json.hpp"

namespace wingbeat::board {

Clerk::Clerk(const std::string& file, const Plan& plan)
    : judge_(plan), store_(file, Store::IfMissing::create), thread_(&Clerk::work, this) {}

void Clerk::take(Job job) {
  std::unique_lock lock(mutex_);
  if (closed_) {
    lock.unlock();
    return job.tell(Refusal(reasons::store, "The server is stopping. Try again later."));
  }
  waiting_.push_back(std::move(job));
  wake_.notify_one();
}

void Clerk::close() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Clerk::work() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const std::vector<Job> jobs = std::exchange(waiting_, {});
    lock.unlock();
    settle(jobs);
  }
}

void Clerk::settle(const std::vector<Job>& jobs) {
  std::vector<const Job*> passed;
  std::vector<Candidate> candidates;
  for (const Job& job : jobs) {
    try {
      candidates.push_back(judge_.examine(read_submission(job.body), job.time));
      passed.push_back(&job);
    } catch (const Refusal& refusal) {
      job.tell(refusal);
    }
  }
  if (candidates.empty()) return;
  const std::vector<Outcome> outcomes = enter(candidates);
  for (std::size_t i = 0; i < passed.size(); ++i) passed[i]->tell(outcomes[i]);
}

std::vector<Outcome> Clerk::enter(const std::vector<Candidate>& candidates) {
  try {
    std::vector<Outcome> outcomes = store_.enter(candidates);
    last_complaint_.clear();
    return outcomes;
  } catch (const StoreError& error) {
    if (std::exchange(last_complaint_, error.what()) != error.what()) {
      std::cerr << "wingbeat-board: cannot store entries: " << error.what() << '\n';
    }
    const Refusal refusal(reasons::store,
                          "The server cannot store entries now; its disk may be full. Try again later.");
    return std::vector<Outcome>(candidates.size(), refusal);
  }
}

}  // namespace wingbeat::board
