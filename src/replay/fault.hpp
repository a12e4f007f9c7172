#pragma once

#include <cstddef>
#include <cstdint>

namespace wingbeat::replay {

/// The limit for one code, and for a text that `decode` or `verify` is given.
inline constexpr std::size_t max_text_bytes = 1'000'000;

/// Why a text gives no run, or no course.
enum class Fault : std::uint8_t {
  none,
  no_code,  ///< The text holds no code of the kind that was looked for.
  damaged,
  newer_version,
  false_result,
  too_long,
  ambiguous,          ///< The text holds different codes.
  impossible_course,  ///< A made course fails its proof. Only `pilot` can find that out.
};

}  // namespace wingbeat::replay
