#include "board/entry_writer.hpp"

#include <iostream>
#include <utility>

#include "board/json.hpp"

namespace wingbeat::board {

EntryWriter::EntryWriter(const std::string& file, const ContestConfig& config)
    : validator_(config), store_(file, Store::IfMissing::create), thread_(&EntryWriter::work, this) {}

void EntryWriter::submit(Job job) {
  std::unique_lock lock(mutex_);
  if (closed_) {
    lock.unlock();
    return job.on_done(Refusal(reasons::store, "The server is stopping. Try again later."));
  }
  waiting_.push_back(std::move(job));
  wake_.notify_one();
}

void EntryWriter::close() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void EntryWriter::work() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const std::vector<Job> jobs = std::exchange(waiting_, {});
    lock.unlock();
    process_batch(jobs);
  }
}

void EntryWriter::process_batch(const std::vector<Job>& jobs) {
  std::vector<const Job*> passed;
  std::vector<ValidSubmission> submissions;
  for (const Job& job : jobs) {
    try {
      submissions.push_back(validator_.validate(read_submission(job.body), job.time));
      passed.push_back(&job);
    } catch (const Refusal& refusal) {
      job.on_done(refusal);
    }
  }
  if (submissions.empty()) return;
  const std::vector<Outcome> outcomes = write_batch(submissions);
  for (std::size_t i = 0; i < passed.size(); ++i) passed[i]->on_done(outcomes[i]);
}

std::vector<Outcome> EntryWriter::write_batch(const std::vector<ValidSubmission>& submissions) {
  try {
    std::vector<Outcome> outcomes = store_.enter(submissions);
    last_error_.clear();
    return outcomes;
  } catch (const StoreError& error) {
    if (std::exchange(last_error_, error.what()) != error.what()) {
      std::cerr << "wingbeat-board: cannot store entries: " << error.what() << '\n';
    }
    const Refusal refusal(reasons::store,
                          "The server cannot store entries now; its disk may be full. Try again later.");
    return std::vector<Outcome>(submissions.size(), refusal);
  }
}

}  // namespace wingbeat::board
