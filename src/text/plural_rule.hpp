#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace wingbeat::text {

/// Which form of an entry suits `count`, from 0. `rule` is the expression in a file's Plural-Forms, such as
/// "n != 1". Nothing if it is no such expression, whatever the count.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count);

}  // namespace wingbeat::text
