#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "replay/flight.hpp"

namespace wingbeat::contest {

/// Milliseconds on a clock that never jumps.
using Millis = std::int64_t;

inline constexpr Millis longest_heat = 120'000;
/// A gap of three seconds in the Wi-Fi is longer for a page, which must then connect again.
inline constexpr Millis most_behind = 6000;
inline constexpr Millis most_ahead = 2000;

/// Why a bird is out of its heat: its page fell `most_behind` the server's clock, or ran `most_ahead` of it.
enum class Foul : std::uint8_t { none, behind, ahead };

struct Racer {
  std::int64_t player = 0;
  replay::Flight flight;  ///< Flown as far as its page has told.
  Foul foul = Foul::none;
  // Both are 0 until the heat is decided.
  int place = 0;
  int points = 0;

  std::int32_t tick() const { return flight.world().tick; }
  bool is_flying() const { return foul == Foul::none && !flight.world().over(); }
};

/// One live race, in which all start together. Places follow from the ticks that each bird flew, and never
/// from when its flaps arrived.
class Heat {
 public:
  /// Every bird sets off at `start`. `plan` has the course and the speed.
  Heat(const replay::Run& plan, std::span<const std::int64_t> players, Millis start);

  const replay::Run& plan() const { return plan_; }
  Millis start() const { return start_; }
  /// In the order of their players.
  const std::vector<Racer>& racers() const { return racers_; }
  const Racer* racer(std::int64_t player) const;
  bool is_decided() const { return is_decided_; }
  /// The racer's place if all who still fly were to outlast them.
  int place_so_far(const Racer& racer) const;

  /// Flies a bird on to `tick`. Flaps that it has flown already are passed over, so a report may come twice
  /// or late.
  void report(std::int64_t player, std::span<const std::int32_t> flaps, std::int32_t tick, Millis now);
  /// Takes out those who are too far behind, and gives the places once nothing can change them.
  void advance(Millis now);

 private:
  Millis time_of(std::int32_t tick) const;
  bool can_decide() const;

  replay::Run plan_;
  Millis start_;
  std::int32_t last_tick_;
  std::vector<Racer> racers_;
  bool is_decided_ = false;
};

}  // namespace wingbeat::contest
