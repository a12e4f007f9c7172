#pragma once

#include <array>
#include <atomic>
#include <span>
#include <vector>

#include "present/sound.hpp"

namespace wingbeat::desktop {

/// Adds up the cues that are sounding. One thread may call `mix` while another calls the rest; neither waits.
class Mixer {
 public:
  Mixer();

  void play(present::Cue cue) { due_.fetch_or(1U << static_cast<unsigned>(cue)); }
  void set_volume(int percent) { volume_ = percent; }
  /// Writes the next mono samples, at `present::sample_rate`.
  void mix(std::span<float> out);

 private:
  void start_due_cues();

  std::array<std::vector<float>, present::cue_count> sounds_;
  std::atomic<unsigned> due_ = 0;  ///< A bit for each cue.
  std::atomic<int> volume_ = 0;
  std::array<std::span<const float>, 16> voices_;  ///< The samples that each sounding cue has left.
  float gain_ = 0;
};

}  // namespace wingbeat::desktop
