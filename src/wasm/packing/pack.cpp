// A module of its own, which the build runs. web/scripts/pack.mjs calls it.
#include "wasm/packing/model.hpp"

namespace wingbeat::packing {
namespace {

std::array<std::uint8_t, max_module_bytes> module;
std::array<std::uint16_t, 8 * max_module_bytes> chances;
/// Filled from its end, as the coder takes the bits from last to first.
std::array<std::uint8_t, max_module_bytes> packed;

std::uint32_t bit_at(int place) { return module[place / 8] >> (7 - place % 8) & 1; }

struct Recorder {
  int count = 0;

  std::uint32_t code(std::uint32_t chance) {
    chances[count] = static_cast<std::uint16_t>(chance);
    return bit_at(count++);
  }
};

constinit Model<Recorder> model;

}  // namespace

[[clang::export_name("input")]] std::uint8_t* input() { return module.data(); }
[[clang::export_name("output_end")]] const std::uint8_t* output_end() {
  return packed.data() + packed.size();
}

/// Once for each instance. Returns where the packed bytes begin.
[[clang::export_name("pack")]] const std::uint8_t* pack(int size, int code_size) {
  if (size > max_module_bytes) __builtin_trap();
  Recorder recorder;
  model.code(module.data(), size, code_size, recorder);

  std::uint8_t* first = packed.data() + packed.size();
  std::uint32_t state = least_state;
  for (int place = recorder.count - 1; place >= 0; --place) {
    const bool one = bit_at(place) != 0;
    const std::uint32_t chance = chances[place];
    const std::uint32_t width = one ? chance : certain - chance;
    for (; state >= (least_state / certain << 8) * width; state >>= 8)
      *--first = static_cast<std::uint8_t>(state);
    state = state / width * certain + state % width + (one ? 0 : chance);
  }
  for (; state != 0; state >>= 8) *--first = static_cast<std::uint8_t>(state);
  return first;
}

}  // namespace wingbeat::packing
