#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "profile/records.hpp"
#include "profile/settings.hpp"
#include "sim/rules.hpp"

// The format is described in docs/formats.md.
namespace wingbeat::profile {

/// A larger save is damaged, so a shell need read only one byte more than this.
inline constexpr std::size_t max_save_bytes = 12'000'000;
inline constexpr std::size_t max_unfinished = 16;

/// A round that was paused or hidden, as it would have ended then.
struct Unfinished {
  std::int64_t window_id;
  Outcome outcome;

  bool operator==(const Unfinished&) const = default;
};

struct Save {
  Records records;
  Settings settings;
  std::string last_run;                ///< Its code, or empty.
  std::vector<Unfinished> unfinished;  ///< Oldest first. They are not among the records.
  Library library;
  DeviceId device = this_device;  ///< `this_device` in a save of version 1 or 2, which has no id.

  bool operator==(const Save&) const = default;
};

enum class SaveHealth : std::uint8_t { ok, damaged, newer };

/// The saves of any version in a text that was pasted or dropped, each from its first line to its `end`.
std::vector<std::string> find_saves(std::string_view text);

std::string write_save(const Save& save);

/// Reads any version up to this one into an empty `save`. Of a damaged text it keeps the lines that make
/// sense.
SaveHealth read_save(std::string_view text, Save& save);

}  // namespace wingbeat::profile
