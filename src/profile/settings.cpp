#include "profile/settings.hpp"

#include "text/language.hpp"

namespace wingbeat::profile {

SettingRange range_of(Setting setting) {
  SettingRange range = setting_ranges[static_cast<std::size_t>(setting)];
  if (setting == Setting::language) range.high = static_cast<int>(text::languages().size());
  return range;
}

void Settings::overlay(const Settings& other) {
  for (std::size_t index = 0; index < values_.size(); ++index) {
    if (other.values_[index] != unset) values_[index] = other.values_[index];
  }
}

}  // namespace wingbeat::profile
