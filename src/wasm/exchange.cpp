#include "wasm/exchange.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "profile/save_format.hpp"

namespace wingbeat::wasm {
namespace {

struct KeptText {
  std::string bytes;
  Text text;
};

/// Overwrites the oldest. No call passes more texts than are kept, in and out together.
const Text& keep_in_turn(std::string bytes) {
  static std::array<KeptText, 8> kept;
  static std::size_t count = 0;
  KeptText& slot = kept[count++ % kept.size()];
  slot.bytes = std::move(bytes);
  slot.text = lend(slot.bytes);
  return slot.text;
}

}  // namespace

Text keep(std::string text) { return keep_in_turn(std::move(text)); }

Run describe(const replay::Run& run) {
  return {.mode = lend(run.course.rules().name),
          .seed = static_cast<double>(run.course.seed),
          .score = run.result.score,
          .ticks = run.result.ticks,
          .cause = run.result.cause,
          .flaps = lend(run.flaps),
          .speed = run.speed,
          .replay = keep(replay::encode(run))};
}

Text explain(replay::Fault fault) {
  return fault == replay::Fault::none ? Text{} : keep(std::string(replay::describe(fault)));
}

// For web/src/memory.ts. WebAssembly's calling convention passes and returns a struct by its address.

/// Overlong text is cut just past the longest that any reader takes, so it is still refused as too long.
[[clang::export_name("room_for_text")]] const Text* room_for_text(std::size_t size) {
  constexpr std::size_t most = std::max(profile::max_save_bytes, replay::max_text_bytes) + 1;
  return &keep_in_turn(std::string(std::min(size, most), '\0'));
}

/// The bindings refuse a struct that is larger.
[[clang::export_name("room_for_result")]] void* room_for_result() {
  static std::array<double, 16> room;
  return room.data();
}

}  // namespace wingbeat::wasm
