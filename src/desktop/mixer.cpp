#include "desktop/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "present/sound.hpp"

namespace wingbeat::desktop {
namespace {

/// A change of volume takes up to 10 ms, because a jump would click.
constexpr float max_gain_step = 100.0F / present::sample_rate;

/// Leaves up to three cues alone and bends any louder sum smoothly, to stay below full scale.
float soften(float sample) {
  constexpr float knee = 3 * present::max_amplitude;
  constexpr float room = 0.98F - knee;
  const float excess = std::abs(sample) - knee;
  return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

}  // namespace

Mixer::Mixer() {
  for (int cue = 0; cue < present::cue_count; ++cue)
    sounds_[cue] = present::synthesise(static_cast<present::Cue>(cue));
}

void Mixer::start_due_cues() {
  const unsigned due = due_.exchange(0);
  for (int cue = 0; cue < present::cue_count; ++cue) {
    if ((due >> cue & 1U) == 0) continue;
    // With every voice busy the new cue is left out: cutting one short would click.
    for (auto& voice : voices_) {
      if (!voice.empty()) continue;
      voice = sounds_[cue];
      break;
    }
  }
}

void Mixer::mix(std::span<float> out) {
  start_due_cues();
  std::ranges::fill(out, 0.0F);
  for (auto& voice : voices_) {
    const std::size_t count = std::min(voice.size(), out.size());
    for (std::size_t i = 0; i < count; ++i) out[i] += voice[i];
    voice = voice.subspan(count);
  }
  const float wanted = static_cast<float>(volume_) / 100;
  for (float& sample : out) {
    gain_ = std::clamp(wanted, gain_ - max_gain_step, gain_ + max_gain_step);
    sample = soften(sample) * gain_;
  }
}

}  // namespace wingbeat::desktop
