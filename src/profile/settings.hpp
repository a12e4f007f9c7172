#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "assets/emblems.hpp"
#include "replay/run.hpp"

namespace wingbeat::profile {

enum class Setting : std::uint8_t {
  mode,
  volume,
  language,
  speed,
  plumage,
  coach,
  reduced_motion,
  high_contrast,
  show_collisions,
};

/// The value of a setting that the player has left alone.
inline constexpr int unset = -1;

inline constexpr int speed_step = 10;

/// The language setting counts from 1, after this.
inline constexpr int automatic_language = 0;

struct SettingRange {
  Setting setting;
  std::string_view key;  ///< In the save.
  int low;
  int high;
  int step;
  int usual;
  bool is_switch = false;

  /// The value one step up or down, going round at the ends.
  constexpr int next(int value, int direction) const {
    value += direction * step;
    return value > high ? low : value < low ? high : value;
  }
};

inline constexpr auto setting_ranges = std::to_array<SettingRange>({
    {Setting::mode, "mode", 0, sim::mode_count - 1, 1, 0},
    {Setting::volume, "volume", 0, 100, 20, 80},
    {Setting::language, "language", automatic_language, automatic_language, 1, automatic_language},
    {Setting::speed, "speed", replay::min_speed, replay::full_speed, speed_step, replay::full_speed},
    {Setting::plumage, "plumage", 0, assets::plumage_count - 1, 1, 0},
    {Setting::coach, "coach", 0, 1, 1, 1, true},
    {Setting::reduced_motion, "reduced-motion", 0, 1, 1, 0, true},
    {Setting::high_contrast, "high-contrast", 0, 1, 1, 0, true},
    {Setting::show_collisions, "show-collisions", 0, 1, 1, 0, true},
});
static_assert(std::ranges::all_of(setting_ranges, [](const SettingRange& range) {
  return &range == &setting_ranges[static_cast<std::size_t>(range.setting)];
}));

/// The setting's row of `setting_ranges`, with the language's `high` filled in.
SettingRange range_of(Setting setting);

/// A whole number for each setting, or `unset`.
class Settings {
 public:
  constexpr Settings() { values_.fill(unset); }

  int& operator[](Setting setting) { return values_[static_cast<std::size_t>(setting)]; }
  int operator[](Setting setting) const { return values_[static_cast<std::size_t>(setting)]; }
  /// Takes every value that `other` has set.
  void overlay(const Settings& other);

  bool operator==(const Settings&) const = default;

 private:
  std::array<int, setting_ranges.size()> values_{};
};

}  // namespace wingbeat::profile
