#pragma once

#include <string>
#include <string_view>

namespace wingbeat::board {

/// The name as it is kept and shown: trimmed, and in Unicode's composed form. Throws a Refusal if it is blank
/// or too long, or could disturb the text around it.
std::string clean_name(std::string_view typed);

}  // namespace wingbeat::board
