#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "replay/flight.hpp"

namespace wingbeat::pilot {

/// How a crashed run could have got past the obstacle. Each flap that the coach places is at least
/// `min_flap_interval` from its neighbours.
struct Advice {
  /// With all kinds but the last, the run differs from the player's in one flap only, until
  /// `min_flap_interval` after the moment of the crash. With `other_rhythm`, all flaps from some point on are
  /// the coach's.
  enum class Kind : std::uint8_t { sooner, later, extra_flap, skip_flap, other_rhythm };

  Kind kind;
  int ticks;  ///< How far the flap moves, for `sooner` and `later`.
  /// The bird's centre in pixels, tick by tick, from a little before the change until past the obstacle.
  std::vector<Point> path;
  /// Where it flaps on that path, the changed flap first, even if that is one to skip.
  std::vector<Point> flap_places;
  std::vector<std::int32_t> flaps;  ///< The ticks of all flaps of the advised run.
};

/// Searches back from a crash for the latest change that avoids it, by flying each in the real simulation.
class Coach {
 public:
  /// Prepares the search, which `think` then runs. The run must have its true result.
  explicit Coach(const replay::Run& crashed);

  /// Does a bounded share of the search. Call it once a tick until `done`.
  void think();
  /// Does the rest of the search at once.
  void finish() {
    while (!done_) think();
  }
  bool done() const { return done_; }
  /// The result. It is empty until `done`, and stays so if no change helps.
  const std::optional<Advice>& advice() const { return advice_; }

 private:
  static constexpr std::int32_t no_flap = sim::max_ticks;

  struct Change {
    Advice::Kind kind;
    std::int32_t dropped;  ///< The player's flap that is moved or skipped, or `no_flap`.
    std::int32_t tick;     ///< Of the new or skipped flap, or from which the other rhythm holds.
  };

  void replay_to_crash();
  void list_changes();
  void try_next_change();
  /// Whether the run clears the obstacle with this change. Writes its path into `record`, if given.
  bool gets_past(const Change& change, Advice* record = nullptr);
  bool fly(const Change& change, int flap_margin, Advice* record);

  replay::Flight flight_;
  std::vector<sim::World> history_;  ///< The world before each of the run's last ticks.
  std::int32_t goal_ = 0;            ///< The column at which the bird is well clear of the obstacle.
  std::vector<Change> changes_;      ///< The latest first, and those a tick apart side by side.
  std::size_t tried_ = 0;
  int window_ = 0;  ///< How many changes in a row, each a tick from the last, have got past.
  int widest_window_ = 0;
  std::size_t best_ = 0;  ///< The change in the middle of the widest window.
  int ticks_left_ = 0;    ///< How many more may be flown in this call of `think`.
  bool calm_ = false;     ///< Whether it is still looking for a way without hurried flaps.
  bool done_ = false;
  std::optional<Advice> advice_;
};

}  // namespace wingbeat::pilot
