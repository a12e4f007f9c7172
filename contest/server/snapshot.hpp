#pragma once

#include <vector>

#include "contest/server/http_types.hpp"
#include "contest/server/store.hpp"

namespace wingbeat::contest {

/// The present contest and its top list at one moment, from which the GET routes are answered. Each reply is
/// made when it is first asked for, so only one thread may ask.
class Snapshot {
 public:
  /// `revision` tells a page that something has changed, even if the top list has not.
  Snapshot(Store& store, std::string revision);

  const Plan& plan() const { return plan_; }
  /// The contests whose results are not final.
  const std::vector<Contest>& unsettled() const { return unsettled_; }
  /// Empty unless the contest is a game of heats.
  const Roster& roster() const { return roster_; }
  /// For GET /api/contest.
  SharedContent contest();
  /// For GET /api/runs: the best `length` entries.
  SharedContent runs(int length);
  /// For GET /internal/state: the contest and its list, with as many replays as fit.
  SharedContent state();

 private:
  Plan plan_;
  std::vector<Contest> unsettled_;
  Roster roster_;
  std::vector<Entry> entries_;
  std::string revision_;
  SharedContent contest_;
  std::vector<SharedContent> runs_;  ///< By length.
  SharedContent state_;
};

}  // namespace wingbeat::contest
