#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string>
#include <string_view>

#include "replay/code.hpp"
#include "replay/digits.hpp"
#include "replay/envelope.hpp"

namespace {

using namespace wingbeat;
using namespace wingbeat::replay;

void require(bool holds) {
  if (!holds) std::abort();
}

/// Whatever decodes is a legal run that round-trips, and its true result verifies.
Verdict check(std::string_view text) {
  Verdict verdict = decode(text);
  if (verdict.fault != Fault::none) return verdict;
  const Run& run = verdict.run;
  require(run.course.mode < sim::mode_count && std::abs(run.course.seed) <= sim::max_seed);
  require(run.speed >= min_speed && run.speed <= full_speed);
  require(run.flaps.front() == 0 && run.flaps.back() < run.result.ticks &&
          run.result.ticks <= sim::max_ticks);
  require(std::ranges::adjacent_find(run.flaps, std::greater_equal{}) == run.flaps.end());
  require(decode(encode(run)).run == run);

  const Verdict flown = verify(text);
  require(flown.fault == (flown.run == run ? Fault::none : Fault::false_result));
  require(verify(encode(flown.run)).fault == Fault::none);
  return verdict;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  check(text);

  // Chance never finds a checksum, so the bytes also serve as the digits of a body with a true envelope.
  std::string body;
  for (const char byte : text) body += alphabet[static_cast<std::uint8_t>(byte) % alphabet.size()];
  const std::string code = add_envelope(body);
  const Verdict verdict = check(code);
  if (verdict.fault == Fault::none) require(encode(verdict.run) == code);

  // No text round a code makes it read as another run, or hides it.
  static const Run known{.course = {.seed = 7}, .flaps = {0, 40}, .result = {.ticks = 100}};
  const Verdict among = decode(std::string(text) + '\n' + encode(known) + std::string(text));
  require(among.fault == Fault::ambiguous || among.fault == Fault::too_long ||
          (among.fault == Fault::none && among.run == known));
  return 0;
}
