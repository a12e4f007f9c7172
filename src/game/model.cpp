#include "game/model.hpp"

namespace wingbeat::game {

int Model::setting(Setting setting) const {
  if (from_host[setting] != unset) return from_host[setting];
  if (profile.settings()[setting] != unset) return profile.settings()[setting];
  return setting == Setting::reduced_motion && system_reduced_motion ? 1 : range_of(setting).usual;
}

const Texts& Model::texts() const {
  const int chosen = setting(Setting::language);
  return languages()[chosen == automatic_language ? system_language : chosen - 1];
}

Look Model::look() const {
  return {.plumage = std::min(setting(Setting::plumage), profile.records().highest_medal()),
          .high_contrast = setting(Setting::high_contrast) != 0,
          .reduced_motion = setting(Setting::reduced_motion) != 0,
          .show_collisions = setting(Setting::show_collisions) != 0};
}

const KeptRun* Model::todays_run() const {
  const KeptRun& daily = board().daily;
  return daily.day == today && !daily.code.empty() ? &daily : nullptr;
}

bool Model::shows_message() const {
  const bool busy = screen == Screen::intro || screen == Screen::playing || screen == Screen::count_in ||
                    screen == Screen::crashed || screen == Screen::still;
  return message.left > 0 && !busy;
}

int Model::count() const {
  constexpr Microseconds beat = 400'000;
  return static_cast<int>(std::max<Microseconds>(3 - screen_age / beat, 0));
}

}  // namespace wingbeat::game
