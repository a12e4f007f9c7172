#pragma once

#include <optional>
#include <vector>

#include "pilot/course_check.hpp"
#include "pilot/difficulty.hpp"
#include "pilot/fault_search.hpp"
#include "pilot/usable_air.hpp"
#include "replay/run.hpp"

namespace wingbeat::pilot {

/// Whether a made course can be finished with every dragonfly in one flight, by a player who leaves
/// `min_flap_interval` between flaps, keeps `air` round the bird's box and passes each dragonfly within
/// `catch_distance`.
struct CourseProof {
  bool passable = false;
  int difficulty = 0;  ///< From 1 to `max_difficulty` if passable.
  replay::Run flight;  ///< If passable, a comfortable run that finishes with every dragonfly.
  /// If not passable, the index in `things` of the first that the bird cannot pass or catch.
  std::optional<int> fault;
  /// The index of a zone at or just before that thing, without which the bird could pass or catch it.
  std::optional<int> zone;
  /// For each pixel column from 0, the rows that the bird's box may cover as its centre passes on a flight
  /// that has everything. The columns end at the finish, or at the thing at fault.
  std::vector<Rows> usable_air;

  bool operator==(const CourseProof&) const = default;
};

/// Proves a made course a slice at a time, so that no frame waits. To start again, assign a new one.
class CourseProver {
 public:
  /// The course must be made, and have no flaw.
  explicit CourseProver(const sim::Course& course);

  /// Does one `slice` of the work, and tells whether the proof is complete.
  bool work();
  bool done() const { return decided_ && !rater_; }
  /// Whether all of the proof but its difficulty is there, which takes over half of the work.
  bool decided() const { return decided_; }
  const CourseProof& proof() const { return proof_; }

 private:
  void decide(const UsableAir& usable);

  sim::Course course_;
  FaultSearch search_;
  std::optional<UsableAir> air_;
  std::optional<DifficultyRater> rater_;
  CourseProof proof_;
  bool decided_ = false;
};

/// The whole proof in one call. The course must be made, and have no flaw.
CourseProof prove_course(const sim::Course& course);

}  // namespace wingbeat::pilot
