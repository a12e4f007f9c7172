#include "game/preferences.hpp"

#include <algorithm>
#include <utility>

#include "game/journey_progress.hpp"

namespace wingbeat::game {

using profile::Setting;

int Preferences::get(Setting setting) const {
  if (setting == Setting::mode && host_.mode) return *host_.mode;
  if (setting == Setting::language && host_.language) return *host_.language + 1;
  const int chosen = profile_.settings()[setting];
  if (setting == Setting::plumage) return std::clamp(chosen, 0, profile_.records().highest_medal());
  if (chosen != profile::unset) return chosen;
  if (setting == Setting::reduced_motion && host_.system_reduced_motion) return 1;
  return profile::range_of(setting).usual;
}

void Preferences::choose(Setting setting, int value) {
  profile_.choose(setting, value);
  if (setting == Setting::mode) host_.mode.reset();
  if (setting == Setting::language) {
    host_.language.reset();
    previewed_.reset();
  }
  outbox_.send(SaveWanted{});
}

void Preferences::step(Setting setting, int direction) {
  profile::SettingRange range = profile::range_of(setting);
  if (setting == Setting::plumage) range.high = profile_.records().highest_medal();
  const bool was_muted = setting == Setting::volume && std::exchange(host_.muted, false);
  choose(setting, range.next(was_muted ? 0 : get(setting), direction));
}

void Preferences::toggle_mute() {
  host_.muted = !host_.muted;
  const text::Language tr = language();
  outbox_.announce(tr("Sound") + " " + (host_.muted ? tr("Off") : tr("On")));
}

text::Language Preferences::language() const {
  if (previewed_) return *previewed_;
  const int chosen = get(Setting::language);
  if (chosen != profile::automatic_language) return text::languages()[chosen - 1];
  return text::languages()[text::find_first_language(host_.system_languages).value_or(0)];
}

present::Look Preferences::look() const {
  return {.plumage = get(Setting::plumage),
          .high_contrast = is_on(Setting::high_contrast),
          .reduced_motion = is_on(Setting::reduced_motion),
          .show_collisions = is_on(Setting::show_collisions),
          .trail = trail_for(profile_.records()),
          .site = host_.colours};
}

}  // namespace wingbeat::game
