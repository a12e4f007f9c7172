#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wingbeat::contest {

/// How many players in a row get different nicknames.
inline constexpr int nickname_count = 24 * 24;

/// The friendly name of two words for the player with this number. `language` is a tag such as "de"; one that
/// has no words here gets English.
std::string nickname(std::int64_t player, std::string_view language);

}  // namespace wingbeat::contest
