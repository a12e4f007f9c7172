#pragma once

#include <cstdint>
#include <vector>

#include "sim/zone.hpp"

namespace wingbeat::present {

enum class Cue : std::uint8_t {
  flap,
  point,
  crash,
  medal,
  button,
  dragonfly,
  finish,
  // For entering each `sim::ZoneKind`, in their order, and for leaving a zone.
  flip,
  lift,
  sink,
  fast,
  slow,
  calm
};
inline constexpr int cue_count = static_cast<int>(Cue::calm) + 1;

/// The sound of flying into this air.
Cue cue_of(const sim::Air& air);

inline constexpr int sample_rate = 44100;

/// No cue is louder, so four at once cannot clip.
inline constexpr float max_amplitude = 0.25F;

/// Makes a sound's mono samples, from silence to silence. A shell makes each once and keeps it.
std::vector<float> synthesise(Cue cue);

}  // namespace wingbeat::present
