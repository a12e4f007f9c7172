#include "board/listing.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

#include "board/dates.hpp"
#include "board/json.hpp"

namespace wingbeat::board {
namespace {

/// East Asian spreadsheets also take the wide forms.
bool begins_formula(std::string_view text) {
  constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  return std::ranges::any_of(signs, [&](const char* sign) { return text.starts_with(sign); });
}

/// Whether a spreadsheet would take the text for a number or date, such as 007, 1/2 or 1e5.
bool looks_numeric(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos &&
         text.find_first_not_of("0123456789eE .,:/+-%$()") == std::string_view::npos;
}

void write_table(Store& store, std::ostream& out) {
  std::optional<Contest> shown;
  store.for_each([&](const Contest& contest, const Entry& entry) {
    if (shown != contest) {
      out << (shown ? "\n" : "") << describe(contest)
          << "\n   Rank       ID  Score   Ticks  Speed  Entered               Name\n";
      shown = contest;
    }
    // Names come last, where neither their width nor their direction can move a column.
    out << std::setw(7) << entry.rank << std::setw(9) << entry.id << std::setw(7) << entry.score
        << std::setw(8) << entry.ticks << std::setw(6) << entry.speed << "%  " << iso_time(entry.entered)
        << "  " << entry.name << '\n';
  });
  if (!shown) out << "There are no entries yet.\n";
}

void write_csv(Store& store, std::ostream& out) {
  // Without the byte order mark, Excel does not read the names as UTF-8.
  out << "\xEF\xBB\xBF"
         "day,mode,seed,id,rank,name,score,ticks,speed,entered,replay\n";
  store.for_each([&](const Contest& contest, const Entry& entry) {
    out << (contest.day ? iso_date(*contest.day) : "") << ',' << contest.mode << ',' << contest.seed << ','
        << entry.id << ',' << entry.rank << ',' << spreadsheet_text(entry.name) << ',' << entry.score << ','
        << entry.ticks << ',' << entry.speed << ',' << iso_time(entry.entered) << ',' << entry.replay << '\n';
  });
}

}  // namespace

void write_listing(Store& store, Format format, std::ostream& out) {
  switch (format) {
    case Format::table:
      return write_table(store, out);
    case Format::csv:
      return write_csv(store, out);
    case Format::json:
      return store.for_each(
          [&](const Contest& contest, const Entry& entry) { out << to_json(contest, entry) << '\n'; });
  }
}

std::string describe(const Contest& contest) {
  std::string text = contest.mode + ", course " + std::to_string(contest.seed);
  if (contest.day) text += " of " + iso_date(*contest.day);
  if (contest.rules != sim::newest_ruleset().version) text += ", by rules " + std::to_string(contest.rules);
  return text;
}

std::string spreadsheet_text(std::string_view name) {
  std::string text = begins_formula(name) || looks_numeric(name) ? "'" : "";
  for (std::size_t i = 0; i < name.size(); ++i) {
    text += name[i];
    // Where the comma is the decimal sign, spreadsheets split lines at semicolons, quoted or not.
    if (name[i] == ';' && begins_formula(name.substr(i + 1))) text += '\'';
  }
  std::ostringstream field;
  field << std::quoted(text, '"', '"');
  return field.str();
}

}  // namespace wingbeat::board
