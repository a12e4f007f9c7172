#pragma once

#include <string>
#include <string_view>

namespace wingbeat::contest {

/// The name as it is kept and shown: trimmed, and in Unicode's composed form. Throws a Refusal if it is blank
/// or too long, or could disturb the text around it.
std::string clean_name(std::string_view typed);

/// A key that is equal for clean names that differ only in letter case, spacing, width or hidden characters.
std::string name_key(std::string_view name);

/// Whether a clean name holds a digit of any script.
bool has_digit(std::string_view name);

}  // namespace wingbeat::contest
