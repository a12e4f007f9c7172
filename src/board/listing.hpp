#pragma once

#include <cstdint>
#include <iosfwd>

#include "board/store.hpp"

namespace wingbeat::board {

enum class Format : std::uint8_t { table, json, csv };

/// Writes every entry of every contest, as it is read.
void write_listing(Store& store, Format format, std::ostream& out);

/// Names a contest, such as "classic, course 4711", with the day of a daily one.
std::string describe(const Contest& contest);

/// A field of CSV that a spreadsheet takes neither for a formula nor for a number.
std::string spreadsheet_text(std::string_view name);

}  // namespace wingbeat::board
