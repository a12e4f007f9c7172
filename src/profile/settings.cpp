#include "profile/settings.hpp"

#include "text/texts.hpp"

namespace wingbeat::profile {

SettingRange range_of(Setting setting) {
  static constexpr std::array<SettingRange, setting_count> ranges{{
      {"mode", 0, sim::mode_count - 1, 1, 0},
      {"volume", 0, 100, 20, 80},
      {"language", automatic_language, automatic_language, 1, automatic_language},
      {"speed", replay::min_speed, replay::full_speed, speed_step, replay::full_speed},
      {"plumage", 0, assets::plumage_count - 1, 1, 0},
      {"reduced-motion", 0, 1, 1, 0},
      {"high-contrast", 0, 1, 1, 0},
      {"show-collisions", 0, 1, 1, 0},
  }};
  SettingRange range = ranges[static_cast<std::size_t>(setting)];
  if (setting == Setting::language) range.high = static_cast<int>(text::languages().size());
  return range;
}

void Settings::overlay(const Settings& other) {
  for (std::size_t index = 0; index < values_.size(); ++index) {
    if (other.values_[index] != unset) values_[index] = other.values_[index];
  }
}

}  // namespace wingbeat::profile
