#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "profile/records.hpp"
#include "profile/settings.hpp"
#include "sim/rules.hpp"

// The format is described in docs/formats.md.
namespace wingbeat::profile {

/// A larger save is damaged, so a shell need read only one byte more than this.
inline constexpr std::size_t max_save_bytes = std::size_t{2'000'000} * sim::mode_count;

struct Save {
  Records records;
  Settings settings;

  bool operator==(const Save&) const = default;
};

enum class SaveHealth : std::uint8_t { sound, damaged, newer };

std::string write_save(const Save& save);

/// Reads into an empty `save`. Of a damaged text it keeps the lines that make sense.
SaveHealth read_save(std::string_view text, Save& save);

}  // namespace wingbeat::profile
