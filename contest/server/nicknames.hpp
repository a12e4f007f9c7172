#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wingbeat::contest {

/// A name of two words, such as Maple Finch, for the player with this number. `language` is a tag such as
/// "de". The server chooses it, so that no page can pass off a typed name as a nickname.
std::string nickname(std::int64_t player, std::string_view language);

}  // namespace wingbeat::contest
