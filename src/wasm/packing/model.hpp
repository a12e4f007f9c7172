#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

// Deflate leaves the game's module a quarter larger than a packer that knows what WebAssembly looks like.
// This is that packer's model. It guesses each bit from what came before, and learns as it goes, the same way
// when packing and unpacking. It uses only exact arithmetic, so every machine guesses alike.
namespace wingbeat::packing {

inline constexpr int max_module_bytes = 1 << 20;

/// Chances are out of `certain`.
inline constexpr int chance_bits = 14;
inline constexpr std::uint32_t certain = 1U << chance_bits;
/// The coder (asymmetric numeral systems) keeps its state between this and 256 times as much.
inline constexpr std::uint32_t least_state = 1U << 23;

/// Follows the instructions and their operands. One that it misreads only packs less well.
class Reader {
 public:
  static constexpr int context_count = 8;

  /// What the next byte may depend on.
  std::array<std::uint32_t, context_count> contexts() const {
    const std::uint32_t alike = latest_of_kind_[kind_ == local_written ? local_read : kind_];
    const std::uint32_t instruction = instructions_ & 0xff;
    return {0,
            instructions_ & 0xffff,
            (alike & 0xff) | instruction << 8,
            static_cast<std::uint32_t>(bytes_ & 0xffff),
            (latest_of_kind_[local_read] & 0xff) | instructions_ << 16,
            instructions_,
            alike & 0xffffff,
            static_cast<std::uint32_t>((bytes_ << 16) * 0x9e3779b97f4a7c15 >> 32)};
  }
  std::uint32_t kind() const { return kind_; }

  void reach_data() { kind_ = data; }
  void take(std::uint8_t byte) {
    if (kind_ == instruction || kind_ == callee || kind_ == data) instructions_ = instructions_ << 8 | byte;
    std::uint32_t& alike = latest_of_kind_[kind_ == local_written ? local_read : kind_];
    alike = alike << 8 | byte;
    bytes_ = bytes_ << 8 | byte;
    kind_ = kind_after(byte);
  }

 private:
  enum Kind : std::uint8_t {
    instruction,
    alignment,
    offset,
    offset_rest,
    constant,
    constant_rest,
    callee,
    callee_rest,
    local_read,
    local_written,
    other_operand,
    data,
  };

  static Kind operand_of(std::uint8_t code) {
    if (code == 0x10) return callee;
    if (code == 0x20) return local_read;
    if (code == 0x21 || code == 0x22) return local_written;
    if (code >= 0x28 && code <= 0x3e) return alignment;  // Loads and stores.
    if (code == 0x41 || code == 0x42) return constant;
    const bool begins_block = code >= 0x02 && code <= 0x04;
    const bool branches = code == 0x0c || code == 0x0d;
    const bool uses_global = code == 0x23 || code == 0x24;
    const bool is_prefix = code >= 0xfc;
    return begins_block || branches || uses_global || is_prefix ? other_operand : instruction;
  }

  Kind kind_after(std::uint8_t byte) const {
    if (kind_ == data) return data;
    if (kind_ == instruction) return operand_of(byte);
    if (kind_ == alignment) return offset;
    // A number goes on while its bytes have the top bit set.
    if (byte < 0x80) return instruction;
    if (kind_ == offset) return offset_rest;
    if (kind_ == constant) return constant_rest;
    return kind_ == callee ? callee_rest : kind_;
  }

  Kind kind_ = instruction;
  // The latest is in the low byte of each.
  std::uint64_t bytes_ = 0;
  std::uint32_t instructions_ = 0;
  std::array<std::uint32_t, data + 1> latest_of_kind_{};
};

/// Logistic regression: each context has a vote on each bit, and the votes add up to the log of its odds.
/// `Coder::code(chance_of_one)` writes or reads a bit, and returns it.
template <class Coder>
class Model {
 public:
  /// The module's code comes first, and its data after `code_size` bytes.
  void code(std::uint8_t* module, int size, int code_size, Coder& coder) {
    tabulate_chances();
    for (int at = 0; at < size; ++at) {
      if (at == code_size) reader_.reach_data();
      module[at] = code_byte(coder);
    }
  }

 private:
  /// Half a byte is a tree of 15 decisions, numbered from 1. One vector holds a context's votes on them all.
  using Votes = std::int16_t __attribute__((vector_size(32)));

  static constexpr int table_bits = 17;
  /// The log of the odds is in 1024ths, and the table of chances has a step of 16 of those.
  static constexpr int step_bits = 4;
  static constexpr int steps_each_way = 640;

  void tabulate_chances() {
    constexpr double odds_a_step = 1.0157477;  // e^(16/1024)
    double odds = 1;
    for (int step = 0; step <= steps_each_way; ++step, odds *= odds_a_step) {
      const auto unlikely = static_cast<std::uint32_t>(certain / (1 + odds)) + 1;
      chances_[steps_each_way - step] = unlikely;
      chances_[steps_each_way + step] = certain - unlikely;
    }
  }

  /// A browser swaps in its optimised code only between calls.
  [[gnu::noinline]] std::uint8_t code_byte(Coder& coder) {
    constexpr Votes nodes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const auto contexts = reader_.contexts();
    std::uint32_t byte = 1;
    for (int half = 0; half < 2; ++half) {
      std::array<Votes*, Reader::context_count> voters{};
      Votes sum{};
#pragma unroll
      for (std::uint32_t index = 0; index < voters.size(); ++index) {
        const std::uint32_t salt = (byte << 8 | reader_.kind() << 4 | index) * 0x2545f491;
        voters[index] = &table_[(contexts[index] + salt) * 0x9e3779b1 >> (32 - table_bits)];
        sum += *voters[index];
      }
      const auto log_odds = std::bit_cast<std::array<std::int16_t, 16>>(sum);
      Votes errors{};
      for (std::uint32_t node = 1; node < 16;) {
        const int step = std::clamp(log_odds[node] >> step_bits, -steps_each_way, steps_each_way);
        const std::uint32_t chance = chances_[steps_each_way + step];
        const std::uint32_t bit = coder.code(chance);
        const auto error = static_cast<std::int16_t>(static_cast<int>(bit * certain - chance + 32) >> 6);
        errors |= (nodes == static_cast<std::int16_t>(node)) & error;
        node = node << 1 | bit;
        byte = byte << 1 | bit;
      }
#pragma unroll
      for (Votes* votes : voters) *votes += errors;
    }
    reader_.take(static_cast<std::uint8_t>(byte));
    return static_cast<std::uint8_t>(byte);
  }

  Reader reader_;
  std::array<std::uint32_t, 2 * steps_each_way + 1> chances_{};
  std::array<Votes, 1 << table_bits> table_{};
};

}  // namespace wingbeat::packing
