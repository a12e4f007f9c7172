#pragma once

#include <cstdint>
#include <iosfwd>

#include "contest/server/store.hpp"
#include "text/language.hpp"

namespace wingbeat::contest {

enum class Format : std::uint8_t { table, json, csv };

/// For `wingbeat-board list`: writes every listed entry of these contests. Scripts rely on the JSON's members
/// and on the CSV's columns and their order.
void export_results(Store& store, std::span<const Contest> contests, Format format, std::ostream& out);

/// For Download CSV: one contest's results, with headings for a person to read.
std::string spreadsheet_of(Store& store, const Contest& contest, const text::Language& tr);

/// A made course's name, or an endless one's mode.
std::string title_of(const text::Language& tr, const StoredCourse& course);
/// Names a contest in English, such as "classic, course 4711", with the day of a daily one.
std::string describe(const Contest& contest);

/// A field of CSV that a spreadsheet takes for text, and not for a formula, number, date or truth value.
std::string spreadsheet_text(std::string_view name);

}  // namespace wingbeat::contest
