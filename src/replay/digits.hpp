#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Bits as base-32 digits, highest bit first. docs/formats.md describes the whole format.
namespace wingbeat::replay {

/// The 32 digits. They have no punctuation, which chat and mail would take for markup or for a place to break
/// the line.
inline constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
inline constexpr int digit_bits = 5;

class DigitWriter {
 public:
  /// Writes the lowest `count` bits of `value`, at most 60.
  void bits(std::uint64_t value, int count);
  /// Writes a number of any size, four bits to a digit, lowest first; a digit's highest bit says that another
  /// follows.
  void number(std::uint64_t value);
  /// Writes the ticks between two flaps as a Rice code, which is short for the usual waits.
  void wait(std::uint32_t ticks);
  /// Fills the last digit with zeros and returns all digits.
  std::string finish();

 private:
  std::string digits_;
  std::uint64_t pending_ = 0;  ///< Its lowest `pending_count_` bits are yet to be written.
  int pending_count_ = 0;
};

/// Reads what a DigitWriter wrote. It takes digits of the alphabet only. Past their end it reads zeros.
class DigitReader {
 public:
  explicit DigitReader(std::string_view digits) : digits_(digits) {}

  std::int64_t bits(int count);
  /// Reads a number, of 60 bits at most.
  std::int64_t number();
  std::int64_t wait();

  std::size_t digits_read() const { return position_ / digit_bits; }
  bool overran() const { return position_ > digits_.size() * digit_bits; }

 private:
  std::string_view digits_;
  std::size_t position_ = 0;  ///< In bits.
};

}  // namespace wingbeat::replay
