// Whose choice of a setting holds, and what follows from the settings.
#include <utility>

#include "game/session.hpp"

namespace wingbeat::game {

using profile::Setting;

int Session::setting(Setting setting) const {
  if (from_host_[setting] != profile::unset) return from_host_[setting];
  const int chosen = profile_.settings()[setting];
  if (setting == Setting::plumage) return std::clamp(chosen, 0, records().highest_medal());
  if (chosen != profile::unset) return chosen;
  return setting == Setting::reduced_motion && system_reduced_motion_ ? 1 : profile::range_of(setting).usual;
}

void Session::choose(Setting setting, int value) {
  profile_.choose(setting, value);
  from_host_[setting] = profile::unset;
  outbox.send(SaveWanted{});
  ready_again_if_unflown();
}

void Session::step_setting(Setting setting, int direction) {
  profile::SettingRange range = profile::range_of(setting);
  if (setting == Setting::plumage) range.high = records().highest_medal();
  const bool was_muted = setting == Setting::volume && std::exchange(muted_, false);
  choose(setting, range.next(was_muted ? 0 : this->setting(setting), direction));
}

const text::Texts& Session::texts() const {
  const int chosen = setting(Setting::language);
  return text::languages()[chosen == profile::automatic_language ? system_language_ : chosen - 1];
}

present::Look Session::look() const {
  present::Look look{.plumage = setting(Setting::plumage),
                     .high_contrast = setting(Setting::high_contrast) != 0,
                     .reduced_motion = setting(Setting::reduced_motion) != 0,
                     .show_collisions = setting(Setting::show_collisions) != 0};
  look.site = site_colours_;
  return look;
}

int Session::volume() const { return muted_ ? 0 : setting(Setting::volume); }

}  // namespace wingbeat::game
