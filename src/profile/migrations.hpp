#pragma once

#include <string>
#include <string_view>

namespace wingbeat::profile {

inline constexpr int save_version = 5;

/// Rewrites the lines between the first and the last of a save of `version` as `save_version` has them.
/// A line that makes no sense stays as it is, for the reader to judge.
std::string migrate(int version, std::string_view lines);

}  // namespace wingbeat::profile
