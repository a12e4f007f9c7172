#pragma once

#include <cstdint>
#include <vector>

namespace wingbeat::present {

enum class Cue : std::uint8_t { flap, point, crash, medal, button, dragonfly, finish };
inline constexpr int cue_count = 7;

inline constexpr int sample_rate = 44100;

/// No cue is louder, so four at once cannot clip.
inline constexpr float max_amplitude = 0.25F;

/// Makes a sound's mono samples, from silence to silence. A shell makes each once and keeps it.
std::vector<float> synthesise(Cue cue);

}  // namespace wingbeat::present
