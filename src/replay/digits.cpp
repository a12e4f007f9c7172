#include "replay/digits.hpp"

#include <utility>

namespace wingbeat::replay {
namespace {

constexpr int wait_low_bits = 5;
constexpr int number_bits = 60;

}  // namespace

void DigitWriter::bits(std::uint64_t value, int count) {
  pending_ = pending_ << count | (value & ((std::uint64_t{1} << count) - 1));
  pending_count_ += count;
  while (pending_count_ >= digit_bits) {
    pending_count_ -= digit_bits;
    digits_.push_back(alphabet[(pending_ >> pending_count_) % alphabet.size()]);
  }
}

void DigitWriter::number(std::uint64_t value) {
  for (; value >= 16; value >>= 4) bits(16 | (value & 15), digit_bits);
  bits(value, digit_bits);
}

void DigitWriter::wait(std::uint32_t ticks) {
  for (std::uint32_t ones = ticks >> wait_low_bits; ones > 0; --ones) bits(1, 1);
  bits(ticks % (1U << wait_low_bits), 1 + wait_low_bits);  // A zero ends the ones.
}

std::string DigitWriter::finish() {
  if (pending_count_ != 0) bits(0, digit_bits - pending_count_);
  return std::move(digits_);
}

std::int64_t DigitReader::bits(int count) {
  std::int64_t value = 0;
  for (; count > 0; --count, ++position_) {
    const std::size_t digit = digits_read() < digits_.size() ? alphabet.find(digits_[digits_read()]) : 0;
    value = value << 1 | static_cast<std::int64_t>(digit >> (digit_bits - 1 - position_ % digit_bits) & 1);
  }
  return value;
}

std::int64_t DigitReader::number() {
  std::int64_t value = 0;
  for (int shift = 0; shift < number_bits; shift += 4) {
    const std::int64_t digit = bits(digit_bits);
    value |= (digit & 15) << shift;
    if (digit < 16) break;
  }
  return value;
}

std::int64_t DigitReader::wait() {
  std::int64_t ones = 0;
  while (bits(1) == 1) ++ones;
  return ones << wait_low_bits | bits(wait_low_bits);
}

}  // namespace wingbeat::replay
