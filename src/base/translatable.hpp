#pragma once

#include <string_view>

namespace wingbeat {

/// Marks an English text in a table, which a `text::Language` translates later. Without the mark, the check
/// of the words would call its entry in po/wingbeat.pot unused.
constexpr std::string_view translatable(std::string_view english) { return english; }

}  // namespace wingbeat
