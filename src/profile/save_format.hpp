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

struct Save {
  Records records{};
  Settings settings{};
  SavedRun last_run{};
  Library library{};
  DeviceId device = no_device;  ///< A save of version 1 or 2 has none.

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
