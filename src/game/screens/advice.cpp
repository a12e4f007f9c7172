#include "game/screens/advice.hpp"

#include "base/strings.hpp"
#include "ui/layout.hpp"

namespace wingbeat::game {

std::string words_of(const pilot::Advice& advice, const replay::Run& run, const text::Texts& texts) {
  using enum pilot::Advice::Kind;
  // Steps of 5 ms are round numbers, and still name one tick.
  constexpr int step = 5;
  const int milliseconds = advice.ticks * 1000 * replay::full_speed / (sim::ticks_per_second * run.speed);
  const char* pattern = advice.kind == sooner       ? texts.flap_sooner
                        : advice.kind == later      ? texts.flap_later
                        : advice.kind == extra_flap ? texts.extra_flap
                        : advice.kind == skip_flap  ? texts.skip_flap
                                                    : texts.other_rhythm;
  return std::string(texts.coach) + ": " +
         text::fill(pattern, std::to_string((milliseconds + step / 2) / step * step));
}

void show_advice(present::Frame& frame, const pilot::Advice& advice, const ui::Viewport& viewport) {
  present::Scene& scene = frame.scene;
  using enum pilot::Advice::Kind;
  scene.advice.path = advice.path;
  // Words about one flap go with one mark.
  if (advice.kind == other_rhythm)
    scene.advice.flaps = advice.flap_places;
  else if (advice.kind == skip_flap)
    scene.advice.skipped = advice.flap_places.front();
  else
    scene.advice.flaps = std::span(advice.flap_places).first(1);
  if (ui::has_room_beside_bird(viewport) || advice.path.empty()) return;
  constexpr int margin = 12;
  const int wanted = std::clamp(scene.camera + margin - advice.path.front().x, 0, frame.scene_size.width / 3);
  const int pan = wanted * frame.motion.entrance / fraction_one;
  scene.camera -= pan;
  scene.travelled -= pan;
}

}  // namespace wingbeat::game
