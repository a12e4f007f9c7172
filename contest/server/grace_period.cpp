#include "contest/server/grace_period.hpp"

#include "contest/server/limits.hpp"

namespace wingbeat::contest {
namespace {

/// How long after the end a page may still announce a round that began before it.
constexpr Time transit_seconds = 3;
/// How long pages get to find a server that was down at the end.
constexpr Time reconnect_seconds = 10;
/// A page that is silent for so long has been closed.
constexpr Time silence_seconds = 45;

bool may_hear_of_new_rounds(const Contest& contest, Moment moment) {
  if (!contest.ends || moment.now < *contest.ends + transit_seconds) return true;
  const bool ended_before_this_start = *contest.ends < moment.now - moment.uptime;
  return ended_before_this_start && moment.uptime < reconnect_seconds;
}

void forget_the_silent(std::map<std::string, Time>& last_heard, Moment moment) {
  std::erase_if(last_heard, [&](const auto& one) { return one.second + silence_seconds < moment.uptime; });
}

}  // namespace

void GracePeriod::note(const Contest& contest, const std::string& player, bool flying, Moment moment) {
  auto& last_heard = contests_[contest.id].last_heard;
  if (last_heard.size() >= max_connections) forget_the_silent(last_heard, moment);
  if (!flying) {
    last_heard.erase(player);
  } else if (admits(contest, player, moment) && last_heard.size() < max_connections) {
    last_heard[player] = moment.uptime;
  }
}

bool GracePeriod::admits(const Contest& contest, const std::string& player, Moment moment) const {
  // No podium follows a daily list, so it has nothing to hold still.
  if (contest.ended_at_midnight()) return true;
  if (contest.settled) return false;
  const auto waiting = contests_.find(contest.id);
  return may_hear_of_new_rounds(contest, moment) ||
         (waiting != contests_.end() && waiting->second.last_heard.contains(player));
}

bool GracePeriod::is_complete(const Contest& contest, Moment moment) {
  auto& [last_heard, waiting_since] = contests_[contest.id];
  if (!contest.has_ended(moment.now)) {
    waiting_since.reset();
    return false;
  }
  if (!waiting_since) waiting_since = moment.uptime;
  forget_the_silent(last_heard, moment);
  const bool is_overdue = moment.uptime >= *waiting_since + max_grace_seconds;
  if (!is_overdue && (may_hear_of_new_rounds(contest, moment) || !last_heard.empty())) return false;
  contests_.erase(contest.id);
  return true;
}

}  // namespace wingbeat::contest
