#pragma once

#include <optional>

#include "game/host_config.hpp"
#include "game/outbox.hpp"
#include "present/scene/scene.hpp"
#include "profile/profile.hpp"
#include "text/language.hpp"

namespace wingbeat::game {

/// The settings that hold now: the host's choice, or else the player's, or else the system's.
class Preferences {
 public:
  Preferences(HostConfig& host, profile::Profile& profile, Outbox& outbox)
      : host_(host), profile_(profile), outbox_(outbox) {}

  int get(profile::Setting setting) const;
  bool is_on(profile::Setting setting) const { return get(setting) != 0; }
  /// Saves the player's choice, which overrules the host's.
  void choose(profile::Setting setting, int value);
  /// Chooses the next value, or with a `direction` of -1 the one before.
  void step(profile::Setting setting, int direction);
  void toggle_mute();

  sim::Mode mode() const { return static_cast<sim::Mode>(get(profile::Setting::mode)); }
  /// In percent.
  int speed() const { return get(profile::Setting::speed); }
  text::Language language() const;
  /// Overrules every choice of language until the next one. It is not saved.
  void preview(text::Language language) { previewed_ = language; }
  present::Look look() const;
  /// In percent; 0 while muted.
  int volume() const { return host_.muted ? 0 : get(profile::Setting::volume); }

  /// The coach says what its dots are only once in a visit.
  bool has_met_coach() const { return has_met_coach_; }
  void meet_coach() { has_met_coach_ = true; }

 private:
  HostConfig& host_;
  profile::Profile& profile_;
  Outbox& outbox_;
  std::optional<text::Language> previewed_;
  bool has_met_coach_ = false;
};

}  // namespace wingbeat::game
