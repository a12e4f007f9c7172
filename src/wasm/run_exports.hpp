#pragma once

#include "replay/run.hpp"

namespace wingbeat::wasm {

/// Makes this the run that the `run_` exports describe.
void select_run(const replay::Run& run);

}  // namespace wingbeat::wasm
