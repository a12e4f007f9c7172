#include "wasm/run_exports.hpp"

#include "replay/code.hpp"
#include "wasm/exchange.hpp"

namespace wingbeat::wasm {
namespace {

replay::Run selected;

}  // namespace

void select_run(const replay::Run& run) { selected = run; }

/// Returns why the replay is invalid, if it is. Selects the run as flown, or one of no ticks.
WINGBEAT_EXPORT(verify) const Slice* verify(std::size_t text) {
  const replay::Reading reading = replay::verify(argument(text));
  select_run(reading.has_run() ? reading.run : replay::Run{});
  return reply(reading.fault == replay::Fault::none ? "" : replay::describe(reading.fault));
}

WINGBEAT_EXPORT(run_numbers) const Slice* run_numbers() {
  return reply({double(selected.seed), double(selected.result.score), double(selected.result.ticks),
                double(selected.speed)});
}
WINGBEAT_EXPORT(run_mode) const Slice* run_mode() { return reply(sim::modes[selected.mode].name); }
WINGBEAT_EXPORT(run_cause) const Slice* run_cause() {
  return reply(sim::cause_names[int(selected.result.cause)]);
}
WINGBEAT_EXPORT(run_flaps) const Slice* run_flaps() {
  return lend(selected.flaps.data(), selected.flaps.size());
}
WINGBEAT_EXPORT(run_code) const Slice* run_code() { return reply(replay::encode(selected)); }

}  // namespace wingbeat::wasm
