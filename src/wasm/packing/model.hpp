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

inline constexpr int context_count = 8;

/// Follows the instructions and their operands. One that it misreads only packs less well.
class Reader {
 public:
  /// A hash of some of what came before, on which the next byte may depend.
  std::uint32_t context(int index) const {
    const std::uint64_t bytes = (bytes_ & 0xffff'ffff'ffff) | latest_of_kind_[local_read] << 48;
    const std::uint64_t instructions = (instructions_ & 0xff'ffff'ffff) | latest_of_kind_[family()] << 40;
    const std::uint16_t choice = choices[kind_][index];
    const std::uint64_t hash = (bytes & byte_masks_[choice & 0xff]) * 0x9e3779b97f4a7c15 +
                               (instructions & byte_masks_[choice >> 8]) * 0xc2b2ae3d27d4eb4f;
    return static_cast<std::uint32_t>(hash ^ hash >> 32) + (kind_ * context_count + index) * 0x2545f491U;
  }

  void start() {
    for (std::uint32_t bits = 1; bits < byte_masks_.size(); ++bits)
      byte_masks_[bits] = byte_masks_[bits >> 1] << 8 | (bits % 2 == 0 ? 0 : 0xff);
  }
  void reach_data() { kind_ = data; }
  void take(std::uint8_t byte) {
    if (kind_ == instruction || kind_ == callee) instructions_ = instructions_ << 8 | byte;
    latest_of_kind_[family()] = latest_of_kind_[family()] << 8 | byte;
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

  /// What each context looks at, for each kind of byte. From the lowest, the bits stand for the last 6 bytes,
  /// the last 2 locals, the last 5 instructions and the last 3 bytes of the same kind. Any choices are
  /// correct; these were found by flipping each bit in turn and keeping what packed better.
  static constexpr std::array<std::array<std::uint16_t, context_count>, data + 1> choices{{
      {0x0000, 0x0200, 0x2000, 0x0003, 0x6304, 0x4f00, 0xe000, 0x5e00},  // instruction
      {0x0000, 0x0100, 0x2000, 0x0001, 0x0111, 0x0200, 0x0001, 0x003f},  // alignment
      {0x0000, 0x0301, 0x2000, 0x0001, 0x0205, 0x2e0a, 0x5c01, 0x033c},  // offset
      {0x0000, 0x0002, 0x2000, 0x0003, 0x0244, 0x2d22, 0x0000, 0x0017},  // offset_rest
      {0x0000, 0x0300, 0x201c, 0x0203, 0x033a, 0x0f01, 0xe009, 0x1235},  // constant
      {0x0004, 0x010e, 0x2000, 0x0001, 0x0003, 0x0b28, 0xe015, 0x0100},  // constant_rest
      {0x0001, 0x0200, 0x2100, 0x0206, 0x0610, 0x1501, 0x5004, 0x0b01},  // callee
      {0x0000, 0x0301, 0x0900, 0x0001, 0x0200, 0x0600, 0x2000, 0x002b},  // callee_rest
      {0x0001, 0x0200, 0x299c, 0x4e81, 0x015c, 0x0f40, 0x61c0, 0x8132},  // local_read
      {0x0000, 0x4080, 0x2b0e, 0x069f, 0x0256, 0x0f12, 0xe003, 0x0838},  // local_written
      {0x0000, 0x0201, 0x0001, 0x0002, 0x0202, 0x0401, 0xe000, 0x0014},  // other_operand
      {0x0000, 0x0001, 0x0203, 0x8007, 0x410a, 0x0002, 0x008c, 0x0059},  // data
  }};

  Kind family() const { return kind_ == local_written ? local_read : kind_; }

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
  std::uint64_t instructions_ = 0;
  std::array<std::uint64_t, data + 1> latest_of_kind_{};
  /// Each bit of the index, widened to a byte.
  std::array<std::uint64_t, 256> byte_masks_{};
};

/// Logistic regression: each context has a vote on each bit, and the votes add up to the log of its odds.
/// `Coder::code(chance_of_one)` writes or reads a bit, and returns it.
template <class Coder>
class Model {
 public:
  /// The module's code comes first, and its data after `code_size` bytes.
  void code(std::uint8_t* module, int size, int code_size, Coder& coder) {
    tabulate_chances();
    for (int uses = 0; uses <= most_uses; ++uses)
      rates_[uses] = static_cast<std::int16_t>(18 + 500 / (5 + uses));
    reader_.start();
    for (int at = 0; at < size; ++at) {
      if (at == code_size) reader_.reach_data();
      module[at] = code_byte(coder);
    }
  }

 private:
  /// Half a byte is a tree of 15 decisions, numbered from 1. One vector holds a context's votes on them all.
  /// Its place 0 tells whose they are, in the high byte, and how often they were used, in the low one.
  using Votes = std::int16_t __attribute__((vector_size(32)));

  /// A larger table, in which fewer contexts meet, packs a little better but outgrows the processor's cache.
  static constexpr int table_bits = 16;
  static constexpr int most_uses = 0xff;
  static constexpr int owner_mask = 0x7f00;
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

  /// Where two contexts meet, the one that has been of use keeps its place until the other has worn it down.
  Votes& votes_of(std::uint32_t hash) {
    constexpr int established = 3;
    Votes& votes = table_[hash >> (32 - table_bits)];
    const auto owner = static_cast<std::int16_t>(hash & owner_mask);
    if ((votes[0] & owner_mask) == owner) return votes;
    const bool held = (votes[0] & most_uses) >= established;
    votes[0] -= 1;
    return (held ? no_votes_ : votes) = Votes{owner};
  }

  /// A browser swaps in its optimised code only between calls.
  [[gnu::noinline]] std::uint8_t code_byte(Coder& coder) {
    constexpr Votes nodes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    std::array<std::uint32_t, context_count> contexts{};
    for (int index = 0; index < context_count; ++index) contexts[index] = reader_.context(index);
    std::uint32_t byte = 1;
    for (int half = 0; half < 2; ++half) {
      std::array<Votes*, context_count> voters{};
      Votes sum{};
      for (std::uint32_t index = 0; index < voters.size(); ++index) {
        voters[index] = &votes_of((contexts[index] + byte * 0x6b43a9b5) * 0x9e3779b1);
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
      for (Votes* votes : voters) {
        const int uses = (*votes)[0] & most_uses;
        *votes += (errors * rates_[uses] + 16) >> 5;
        if (uses < most_uses) (*votes)[0] += 1;
      }
    }
    reader_.take(static_cast<std::uint8_t>(byte));
    return static_cast<std::uint8_t>(byte);
  }

  Reader reader_;
  std::array<std::uint32_t, 2 * steps_each_way + 1> chances_{};
  /// In 32nds, for each number of uses: a new context learns fast, and an old one is steady.
  std::array<std::int16_t, most_uses + 1> rates_{};
  std::array<Votes, 1 << table_bits> table_{};
  Votes no_votes_{};
};

}  // namespace wingbeat::packing
