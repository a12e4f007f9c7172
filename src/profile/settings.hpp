#pragma once

#include <array>
#include <cstdint>

#include "assets/emblems.hpp"
#include "replay/run.hpp"

namespace wingbeat::profile {

enum class Setting : std::uint8_t {
  mode,
  volume,
  language,
  speed,
  plumage,
  reduced_motion,
  high_contrast,
  show_collisions,
};
inline constexpr int setting_count = 8;

/// The value of a setting that the player has left alone.
inline constexpr int unset = -1;

inline constexpr int speed_step = 10;

struct SettingRange {
  const char* key;  ///< In the save.
  int low;
  int high;
  int step;
  int usual;
};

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
  std::array<int, setting_count> values_{};
};

/// The language setting counts from 1, after this.
inline constexpr int automatic_language = 0;

}  // namespace wingbeat::profile
