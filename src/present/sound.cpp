#include "present/sound.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/random.hpp"

namespace wingbeat::present {
namespace {

/// A tone that glides between two pitches, or, with `noise`, a breath whose brightness does.
struct Note {
  Cue cue;
  std::int16_t start_ms;
  std::int16_t length_ms;
  std::int16_t from_hertz;
  std::int16_t to_hertz;
  std::int8_t level;     ///< Percent.
  std::int8_t overtone;  ///< Percent of the octave above.
  bool noise = false;
};

constexpr auto cue_notes = std::to_array<Note>({
    {Cue::flap, 0, 120, 2200, 500, 70, 0, true},
    {Cue::flap, 0, 90, 260, 480, 26, 10},
    {Cue::point, 0, 160, 784, 784, 42, 22},
    {Cue::point, 65, 320, 1175, 1175, 46, 14},
    {Cue::crash, 0, 220, 190, 55, 52, 35},
    {Cue::crash, 0, 140, 3000, 300, 44, 0, true},
    {Cue::crash, 200, 340, 620, 250, 20, 10},
    {Cue::medal, 0, 260, 587, 587, 34, 20},
    {Cue::medal, 90, 260, 784, 784, 34, 20},
    {Cue::medal, 180, 280, 988, 988, 34, 18},
    {Cue::medal, 270, 620, 1175, 1175, 34, 14},
    {Cue::medal, 270, 620, 784, 784, 18, 10},
    {Cue::dragonfly, 0, 110, 1568, 1568, 30, 10},
    {Cue::dragonfly, 45, 110, 1976, 1976, 30, 10},
    {Cue::dragonfly, 90, 260, 2349, 2349, 30, 6},
    {Cue::finish, 0, 180, 523, 523, 34, 20},
    {Cue::finish, 110, 180, 659, 659, 34, 20},
    {Cue::finish, 220, 180, 784, 784, 34, 18},
    {Cue::finish, 330, 540, 1047, 1047, 34, 14},
    {Cue::finish, 330, 540, 659, 659, 18, 10},
    {Cue::button, 0, 60, 660, 740, 42, 12},
    // A flip swoops up and turns over. The winds are breaths that rise or fall. Fast hurries up three notes,
    // and slow sags. Calm air is one soft step down.
    {Cue::flip, 0, 170, 330, 880, 44, 24},
    {Cue::flip, 110, 260, 880, 440, 40, 24},
    {Cue::lift, 0, 520, 400, 2600, 44, 0, true},
    {Cue::lift, 30, 480, 392, 784, 32, 8},
    {Cue::sink, 0, 520, 2800, 400, 44, 0, true},
    {Cue::sink, 30, 480, 587, 262, 32, 8},
    {Cue::fast, 0, 300, 900, 3200, 36, 0, true},
    {Cue::fast, 0, 70, 523, 587, 32, 20},
    {Cue::fast, 55, 70, 698, 784, 32, 20},
    {Cue::fast, 110, 180, 932, 1175, 32, 16},
    {Cue::slow, 0, 300, 392, 330, 40, 34},
    {Cue::slow, 230, 520, 294, 196, 44, 34},
    {Cue::calm, 0, 130, 659, 659, 30, 8},
    {Cue::calm, 80, 220, 523, 523, 30, 8},
});

/// The sine of a whole turn in 2^32 steps, to a thousandth. It is much quicker than `std::sin`.
float sine(std::uint32_t phase) {
  const float x = static_cast<float>(static_cast<std::int32_t>(phase)) / 2147483648.0F;
  const float parabola = 4 * x * (1 - std::max(x, -x));
  return parabola * (0.775F + 0.225F * std::max(parabola, -parabola));
}

void add_note(std::vector<float>& samples, const Note& note) {
  constexpr float attack_samples = sample_rate * 0.005F;
  constexpr float rate = sample_rate;
  const int start = note.start_ms * sample_rate / 1000;
  const int length = note.length_ms * sample_rate / 1000;
  Random random(1);
  std::uint32_t phase = 0;
  std::array<float, 2> smoothed{};
  for (int index = 0; index < length; ++index) {
    const float left = 1 - static_cast<float>(index) / static_cast<float>(length);
    const float hertz =
        static_cast<float>(note.to_hertz) + static_cast<float>(note.from_hertz - note.to_hertz) * left;
    phase += static_cast<std::uint32_t>(hertz / rate * 4294967296.0F);
    const float follow = 6 * hertz / rate;
    smoothed[0] += (static_cast<float>(random.between(-1000, 1000)) / 500 - smoothed[0]) * follow;
    smoothed[1] += (smoothed[0] - smoothed[1]) * follow;
    const float wave =
        note.noise ? smoothed[1] : sine(phase) + sine(2 * phase) * static_cast<float>(note.overtone) / 100;
    // Every note swells from silence and fades to it, so none clicks.
    const float envelope = std::min(static_cast<float>(index) / attack_samples, 1.0F) * left * left;
    samples[start + index] += wave * envelope * static_cast<float>(note.level) / 100 * max_amplitude;
  }
}

}  // namespace

Cue cue_of(const sim::Air& air) {
  static_assert(static_cast<std::size_t>(Cue::flip) + sim::zone_airs.size() ==
                static_cast<std::size_t>(Cue::calm));
  const auto kind = std::ranges::find(sim::zone_airs, air) - sim::zone_airs.begin();
  return static_cast<Cue>(static_cast<int>(Cue::flip) + kind);
}

std::vector<float> synthesise(Cue cue) {
  int end_ms = 0;
  for (const Note& note : cue_notes) {
    if (note.cue == cue) end_ms = std::max(end_ms, note.start_ms + note.length_ms);
  }
  std::vector<float> samples(end_ms * sample_rate / 1000 + 1);
  for (const Note& note : cue_notes) {
    if (note.cue == cue) add_note(samples, note);
  }
  return samples;
}

}  // namespace wingbeat::present
