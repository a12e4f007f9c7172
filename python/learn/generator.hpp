#pragma once

#include <cstdint>
#include <span>

namespace wingbeat::learn {

/// The random numbers of one environment of a batch: NumPy's PCG64, seeded by its SeedSequence. A batch so
/// draws the courses that Gymnasium's `np_random` gives single environments, without a Python object for
/// each. NumPy keeps both algorithms fixed.
class Generator {
 public:
  Generator() = default;
  /// Takes a seed of any size, 32 bits at a time, lowest first.
  explicit Generator(std::span<const std::uint32_t> seed);

  std::uint64_t next();

 private:
  /// A number of 128 bits.
  struct Uint128 {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    Uint128 operator+(Uint128 other) const;
    Uint128 operator*(Uint128 other) const;
  };

  Uint128 state_;
  Uint128 increment_;
};

}  // namespace wingbeat::learn
