// A tiny module of its own, which the script runs first. web/src/core.ts calls it.
#include "wasm/packing/model.hpp"

namespace wingbeat::packing {
namespace {

struct Decoder {
  const std::uint8_t* next;
  std::uint32_t state;

  std::uint32_t code(std::uint32_t chance) {
    while (state < least_state) state = state << 8 | *next++;
    const std::uint32_t slot = state % certain;
    const bool one = slot < chance;
    state = (one ? chance : certain - chance) * (state / certain) + slot - (one ? 0 : chance);
    return one ? 1 : 0;
  }
};

std::array<std::uint8_t, max_module_bytes> packed;
std::array<std::uint8_t, max_module_bytes> unpacked;
constinit Model<Decoder> model;

}  // namespace

[[clang::export_name("input")]] std::uint8_t* input() { return packed.data(); }

/// Once for each instance. Returns the module.
[[clang::export_name("unpack")]] const std::uint8_t* unpack(int size, int code_size) {
  Decoder decoder{packed.data(), 0};
  model.code(unpacked.data(), size, code_size, decoder);
  return unpacked.data();
}

}  // namespace wingbeat::packing
