#pragma once

#include <cstdint>

namespace wingbeat {

/// SplitMix64. The standard distributions differ between libraries; this is the same everywhere.
/// Courses are drawn from it, so it freezes with the rules.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15U); }

  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) {
    return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace wingbeat
