#include "wasm/exchange.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "game/app.hpp"

namespace wingbeat::wasm {
namespace {

std::string incoming;

}  // namespace

const Slice* lend(const void* data, std::size_t size) {
  static Slice slice;
  slice = {data, size};
  return &slice;
}

const Slice* reply(std::string_view text) {
  static std::string kept;
  kept = std::string(text);
  return lend(kept.data(), kept.size());
}

const Slice* reply(std::initializer_list<double> numbers) {
  static std::array<double, 8> kept;
  if (numbers.size() > kept.size()) __builtin_trap();
  std::ranges::copy(numbers, kept.begin());
  return lend(kept.data(), numbers.size());
}

std::string_view argument(std::size_t size) { return {incoming.data(), size}; }

/// Room for one text argument. Overlong text is cut a whole character past the longest that any reader
/// takes, so it is still refused as too long.
WINGBEAT_EXPORT(text_buffer) const Slice* text_buffer(std::size_t size) {
  constexpr std::size_t longest_character = 4;
  constexpr std::size_t most = std::max(profile::max_save_bytes, replay::max_text_bytes) + longest_character;
  incoming = std::string(std::min(size, most), '\0');
  return lend(incoming.data(), incoming.size());
}

}  // namespace wingbeat::wasm
