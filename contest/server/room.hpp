#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "contest/server/heat.hpp"

namespace wingbeat::contest {

inline constexpr Millis countdown = 5000;
/// From one heat's decision to the next one's countdown.
inline constexpr Millis between_heats = 12'000;
/// A page says every second that it is still there.
inline constexpr Millis longest_silence = 5000;

/// A game of heats: who is there, which heat flies, and when the next one starts. It is a plain value, with
/// no socket, store or clock in it.
class Room {
 public:
  enum class Event : std::uint8_t { none, heat_begun, heat_decided };

  /// `plan` has the speed, and a made course or an endless one's mode. The room waits for its owner's `go`.
  Room(replay::Run plan, int heats, int flown) : plan_(std::move(plan)), heats_(heats), flown_(flown) {}

  /// The heat that flies, or else the last one that did.
  const std::optional<Heat>& heat() const { return heat_; }
  bool is_racing() const { return heat_ && !heat_->is_decided(); }
  /// How many heats are decided.
  int flown() const { return flown_; }
  bool is_over() const { return flown_ >= heats_; }
  bool is_held() const { return is_held_; }
  /// When the next countdown begins by itself.
  std::optional<Millis> next_countdown() const;
  /// The players who would fly in a heat that began now.
  std::vector<std::int64_t> present() const;

  void hear_from(std::int64_t player, Millis now) { last_heard_[player] = now; }
  /// `start` names the heat that the flaps are of.
  void report(std::int64_t player, Millis start, std::span<const std::int32_t> flaps, std::int32_t tick,
              Millis now);
  /// Ends a hold, and between heats starts the next one now.
  void go();
  void hold() { is_held_ = true; }
  /// Lets time pass. If that begins a heat on an endless course, it is on the course `seed`.
  /// A heat in which every page falls silent is broken off, and waits for the owner.
  Event advance(Millis now, sim::Seed seed);

 private:
  replay::Run plan_;
  int heats_;
  int flown_;
  bool is_held_ = true;
  Millis next_countdown_ = 0;
  std::map<std::int64_t, Millis> last_heard_;
  std::optional<Heat> heat_;
};

}  // namespace wingbeat::contest
