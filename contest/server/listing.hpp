#pragma once

#include <cstdint>
#include <iosfwd>

#include "contest/server/store.hpp"

namespace wingbeat::contest {

enum class Format : std::uint8_t { table, json, csv };

/// Writes every listed entry of these contests, as it is read.
void write_listing(Store& store, std::span<const Contest> contests, Format format, std::ostream& out);

/// Names a contest, such as "classic, course 4711", with the day of a daily one.
std::string describe(const Contest& contest);

/// A field of CSV that a spreadsheet takes for text, and not for a formula, number, date or truth value.
std::string spreadsheet_text(std::string_view name);

}  // namespace wingbeat::contest
