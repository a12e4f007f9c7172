#pragma once

#include <vector>

#include "app/events.hpp"

namespace wingbeat::present {

inline constexpr int sample_rate = 44100;

/// No cue is louder, so four at once cannot clip.
inline constexpr float max_amplitude = 0.25F;

/// Mono, from silence to silence. A shell makes each once and keeps it.
std::vector<float> synthesise(app::Cue cue);

}  // namespace wingbeat::present
