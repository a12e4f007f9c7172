#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "contest/server/contest.hpp"

namespace wingbeat::contest {

/// The two clocks that the end of a contest goes by.
struct Moment {
  Time now = 0;
  Time uptime = 0;  ///< Seconds for which this server has run.
};

/// A round that began before a contest's end still counts. This tracks who is in such a round, and so when
/// the results can be made final. Pages repeat their notice, so a restarted server soon knows it too.
class GracePeriod {
 public:
  /// Notes that a player's round is still in the air, or that it is down and its run is entered.
  void note(const Contest& contest, const std::string& player, bool flying, Moment moment);
  /// Whether the contest would take a run of this player's that began before its end.
  bool admits(const Contest& contest, const std::string& player, Moment moment) const;
  /// Whether the contest has ended, and nobody is left to wait for.
  bool is_complete(const Contest& contest, Moment moment);

 private:
  struct Waiting {
    std::map<std::string, Time> last_heard;  ///< By player, in uptime.
    std::optional<Time> waiting_since;       ///< In uptime.
  };

  std::map<std::int64_t, Waiting> contests_;
};

}  // namespace wingbeat::contest
