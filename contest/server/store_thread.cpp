#include "contest/server/store_thread.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "contest/server/json.hpp"
#include "sim/parse.hpp"

namespace wingbeat::contest {
namespace {

/// Asking whether another process has written takes file locks, which would be much of a request's cost.
constexpr std::chrono::milliseconds version_check_interval{1};

Reply reply_with(const Entry& entry) { return json_reply(201, to_json(entry)); }
Reply reply_with(const Refusal& refusal) { return json_reply(refusal.reason.status, to_json(refusal)); }

bool is_past_its_day(const Plan& plan, Time now) { return plan.daily && plan.contest.day < day_of(now); }

/// A revision differs from every earlier one, also from those of earlier starts.
std::string new_revision() {
  return std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
}

}  // namespace

StoreThread::StoreThread(const std::string& file)
    : store_(file, Access::write),
      snapshot_(std::make_shared<Snapshot>(store_, new_revision())),
      thread_(&StoreThread::work, this) {}

void StoreThread::submit(Job job) {
  std::unique_lock lock(mutex_);
  if (closed_) {
    lock.unlock();
    return job.respond(reply_with(Refusal(reasons::store, "The server is stopping. Try again later.")));
  }
  waiting_.push_back(std::move(job));
  wake_.notify_one();
}

std::shared_ptr<Snapshot> StoreThread::snapshot(Time now) {
  const auto latest = [this] {
    const std::scoped_lock lock(mutex_);
    return snapshot_;
  };
  std::shared_ptr<Snapshot> known = latest();
  const auto moment = std::chrono::steady_clock::now();
  if (moment < next_version_check_ && !is_past_its_day(known->plan(), now)) return known;
  next_version_check_ = moment + version_check_interval;
  // A busy thread catches up by itself.
  if (const std::unique_lock lock(store_mutex_, std::try_to_lock); lock) catch_up(now);
  return latest();
}

void StoreThread::close() {
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void StoreThread::work() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    std::vector<Job> jobs = std::exchange(waiting_, {});
    lock.unlock();

    std::vector<Job> entries;
    std::vector<Job> tasks;
    for (Job& job : jobs) (job.task ? tasks : entries).push_back(std::move(job));
    if (!entries.empty()) enter_all(entries);
    for (const Job& job : tasks) run_task(job);
  }
}

void StoreThread::enter_all(std::span<const Job> jobs) {
  std::unique_lock lock(store_mutex_);
  const Time now = jobs.back().time;
  catch_up(now);
  std::vector<Reply> replies(jobs.size());
  try {
    const std::vector<Contest> contests = store_.contests(now - seconds_per_day);
    std::vector<ValidSubmission> submissions;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      try {
        submissions.push_back(validator_.validate(read_submission(jobs[i].body), contests, jobs[i].time));
        places.push_back(i);
      } catch (const Refusal& refusal) {
        replies[i] = reply_with(refusal);
      }
    }
    const std::vector<Outcome> outcomes =
        submissions.empty() ? std::vector<Outcome>() : store_.enter(submissions);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      replies[places[i]] = std::visit([](const auto& one) { return reply_with(one); }, outcomes[i]);
      last_error_.clear();
    }
  } catch (const StoreError& error) {
    std::ranges::replace_if(replies, [](const Reply& reply) { return reply.status == 0; }, failure(error));
  }
  catch_up(now);
  lock.unlock();
  for (std::size_t i = 0; i < jobs.size(); ++i) jobs[i].respond(std::move(replies[i]));
}

void StoreThread::run_task(const Job& job) {
  std::unique_lock lock(store_mutex_);
  catch_up(job.time);
  Reply reply;
  try {
    reply = job.task(store_, job.body, job.time);
  } catch (const Refusal& refusal) {
    reply = reply_with(refusal);
  } catch (const StoreError& error) {
    reply = failure(error);
  }
  catch_up(job.time);
  lock.unlock();
  job.respond(std::move(reply));
}

/// Turns a daily contest over, and takes a new snapshot if anyone has written. Where that fails, as on a full
/// disk, the last list stays up.
void StoreThread::catch_up(Time now) {
  const std::optional<std::int64_t> data_version = store_.data_version();
  if (!data_version) return;
  const auto publish = [&] {
    if (data_version == data_version_ && store_.changes() == changes_) return;
    auto fresh = std::make_shared<Snapshot>(store_, new_revision());
    data_version_ = data_version;
    changes_ = store_.changes();
    const std::scoped_lock lock(mutex_);
    snapshot_ = std::move(fresh);
  };
  try {
    publish();
    // Only a holder of `store_mutex_` replaces the snapshot, so this one may read it.
    const Plan& plan = snapshot_->plan();
    if (!is_past_its_day(plan, now)) return;
    store_.resume({Contest::daily(sim::parse_mode(plan.contest.course.mode).value_or(0), now), true}, now);
    publish();
  } catch (const StoreError& error) {
    failure(error);
  }
}

/// Tells the owner, once, and returns what to tell the client.
Reply StoreThread::failure(const StoreError& error) {
  if (std::exchange(last_error_, error.what()) != error.what()) {
    std::cerr << "wingbeat-board: cannot store entries: " << error.what() << '\n';
  }
  return reply_with(
      Refusal(reasons::store, "The server cannot store entries now; its disk may be full. Try again later."));
}

}  // namespace wingbeat::contest
