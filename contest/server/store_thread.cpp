#include "contest/server/store_thread.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "contest/server/json.hpp"

namespace wingbeat::contest {
namespace {

/// Asking whether another process has written takes file locks, which would be much of a request's cost.
constexpr std::chrono::milliseconds version_check_interval{1};

/// A later day counts too, which a clock that was wrong may have left behind. A request that was stamped just
/// before midnight must not turn the day back, though.
bool is_on_another_day(const Plan& plan, Time now) {
  return plan.daily && (plan.contest.day < day_of(now) || plan.contest.day > day_of(now + 60));
}

/// A revision differs from every earlier one, also from those of earlier starts.
std::string new_revision() {
  return std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
}

}  // namespace

StoreThread::StoreThread(const std::string& file, Uptime uptime)
    : uptime_(std::move(uptime)),
      store_(file, Access::write),
      snapshot_(std::make_shared<Snapshot>(store_, new_revision())),
      thread_(&StoreThread::work, this) {}

void StoreThread::submit(Job job) {
  std::unique_lock lock(mutex_);
  if (closed_) {
    lock.unlock();
    return job.respond(refusal_reply(Refusal(reasons::store, "The server is stopping. Try again later.")));
  }
  waiting_.push_back(std::move(job));
  wake_.notify_one();
}

void StoreThread::note_round(std::int64_t contest, const std::string& player, bool flying, Time now) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(snapshot_->unsettled(), contest, &Contest::id);
  if (found != snapshot_->unsettled().end()) grace_period_.note(*found, player, flying, {now, uptime_()});
}

std::shared_ptr<Snapshot> StoreThread::latest() {
  const std::scoped_lock lock(mutex_);
  return snapshot_;
}

std::shared_ptr<Snapshot> StoreThread::snapshot(Time now) {
  const auto moment = std::chrono::steady_clock::now();
  if (std::exchange(last_asked_, now) == now && moment < next_version_check_) return latest();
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
  catch_up(jobs.front().time);
  std::vector<Reply> replies(jobs.size());
  try {
    const std::vector<Contest> contests = store_.contests(now - seconds_per_day);
    std::vector<ValidSubmission> submissions;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      try {
        submissions.push_back(validate(jobs[i], contests));
        places.push_back(i);
      } catch (const Refusal& refusal) {
        replies[i] = refusal_reply(refusal, jobs[i].is_public);
      }
    }
    const std::vector<Outcome> outcomes =
        submissions.empty() ? std::vector<Outcome>() : store_.enter(submissions);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      const auto* refusal = std::get_if<Refusal>(&outcomes[i]);
      replies[places[i]] = refusal ? refusal_reply(*refusal, jobs[places[i]].is_public)
                                   : json_reply(201, to_json(std::get<Entry>(outcomes[i])));
      last_error_.clear();
    }
  } catch (const StoreError& error) {
    std::ranges::replace_if(replies, [](const Reply& reply) { return reply.status == 0; }, failure(error));
  }
  catch_up(now);
  lock.unlock();
  for (std::size_t i = 0; i < jobs.size(); ++i) jobs[i].respond(std::move(replies[i]));
}

ValidSubmission StoreThread::validate(const Job& job, std::span<const Contest> contests) {
  ValidSubmission valid = validator_.validate(job.submission, contests, job.time);
  const std::scoped_lock lock(mutex_);
  if (!grace_period_.admits(valid.contest, valid.player, {valid.time, uptime_()}))
    throw Refusal(reasons::ended, "The contest on this run's course has ended.");
  return valid;
}

std::vector<std::int64_t> StoreThread::complete_contests(Time now) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::int64_t> ids;
  for (const Contest& contest : snapshot_->unsettled()) {
    if (grace_period_.is_complete(contest, {now, uptime_()})) ids.push_back(contest.id);
  }
  return ids;
}

void StoreThread::run_task(const Job& job) {
  std::unique_lock lock(store_mutex_);
  catch_up(job.time);
  Reply reply;
  try {
    reply = job.task(store_);
  } catch (const Refusal& refusal) {
    reply = refusal_reply(refusal);
  } catch (const StoreError& error) {
    reply = failure(error);
  }
  catch_up(job.time);
  lock.unlock();
  job.respond(std::move(reply));
}

/// Turns a daily contest over, makes results final, and takes a new snapshot if anyone has written. Where
/// that fails, as on a full disk, the last list stays up.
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
    if (is_on_another_day(plan, now))
      store_.resume({Contest::daily(plan.contest.course.decode().mode, now), true}, now);
    publish();
    for (const std::int64_t id : complete_contests(now)) store_.settle(id, now);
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
  return refusal_reply(
      Refusal(reasons::store, "The server cannot store entries now; its disk may be full. Try again later."));
}

}  // namespace wingbeat::contest
