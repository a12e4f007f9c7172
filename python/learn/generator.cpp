#include "learn/generator.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace wingbeat::learn {
namespace {

/// SeedSequence's hash, which changes with each use.
struct Hash {
  std::uint32_t key;
  std::uint32_t factor;

  std::uint32_t operator()(std::uint32_t word) {
    word ^= key;
    key *= factor;
    word *= key;
    return word ^ word >> 16;
  }
};

/// What `SeedSequence(seed).generate_state(4, uint64)` gives.
std::array<std::uint64_t, 4> seed_sequence_state(std::span<const std::uint32_t> seed) {
  std::array<std::uint32_t, 4> pool{};
  Hash hash_in{0x43b0d7e5, 0x931e8875};
  for (std::size_t i = 0; i < pool.size(); ++i) pool[i] = hash_in(i < seed.size() ? seed[i] : 0);
  for (std::size_t from = 0; from < std::max(pool.size(), seed.size()); ++from) {
    for (std::size_t to = 0; to < pool.size(); ++to) {
      if (to == from) continue;
      const std::uint32_t mixed =
          0xca01f9ddU * pool[to] - 0x4973f715U * hash_in(from < pool.size() ? pool[from] : seed[from]);
      pool[to] = mixed ^ mixed >> 16;
    }
  }

  std::array<std::uint64_t, 4> state{};
  Hash hash_out{0x8b51f9dd, 0x58f38ded};
  for (std::size_t half = 0; half < 2 * state.size(); ++half)
    state[half / 2] |= std::uint64_t{hash_out(pool[half % pool.size()])} << half % 2 * 32;
  return state;
}

}  // namespace

Generator::Uint128 Generator::Uint128::operator+(Uint128 other) const {
  const std::uint64_t sum = low + other.low;
  return {high + other.high + (sum < low ? 1 : 0), sum};
}

Generator::Uint128 Generator::Uint128::operator*(Uint128 other) const {
  constexpr std::uint64_t half = 0xffffffff;
  const std::uint64_t first = (low >> 32) * (other.low & half) + ((low & half) * (other.low & half) >> 32);
  const std::uint64_t second = (low & half) * (other.low >> 32) + (first & half);
  const std::uint64_t carry = (low >> 32) * (other.low >> 32) + (first >> 32) + (second >> 32);
  return {carry + high * other.low + low * other.high, low * other.low};
}

Generator::Generator(std::span<const std::uint32_t> seed) {
  const auto [state_high, state_low, stream_high, stream_low] = seed_sequence_state(seed);
  increment_ = {stream_high << 1 | stream_low >> 63, stream_low << 1 | 1};
  state_ = increment_ + Uint128{state_high, state_low};
  next();
}

std::uint64_t Generator::next() {
  state_ = state_ * Uint128{0x2360ed051fc65da4, 0x4385df649fccf645} + increment_;
  return std::rotr(state_.high ^ state_.low, static_cast<int>(state_.high >> 58));
}

}  // namespace wingbeat::learn
