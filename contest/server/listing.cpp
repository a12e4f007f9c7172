#include "contest/server/listing.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

#include "base/strings.hpp"
#include "contest/server/courses.hpp"
#include "contest/server/dates.hpp"
#include "contest/server/json.hpp"
#include "contest/server/names.hpp"

namespace wingbeat::contest {
namespace {

/// East Asian spreadsheets also take the wide forms.
bool begins_formula(std::string_view text) {
  constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  return std::ranges::any_of(signs, [&](const char* sign) { return text.starts_with(sign); });
}

/// The text's runs of ASCII letters, in lower case.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char c : text) {
    const char lower = static_cast<char>(c | 0x20);
    if (lower >= 'a' && lower <= 'z') {
      words.back() += lower;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

/// Whether a spreadsheet might take the text for a number, date, time or price, such as 007, 1e5, Mar 5 or 5
/// pm. Any word that is no part of one, as in "Sam 2", rules that out.
bool looks_numeric(std::string_view text) {
  constexpr std::string_view known =
      "january february march april may june july august september october november december "
      "monday tuesday wednesday thursday friday saturday sunday "
      "januar februar mrz mai juni juli oktober dezember "
      "janvier fevrier mars avril juin juillet aout septembre octobre novembre decembre "
      "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre "
      "gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre januari februari maart mrt "
      "mei "
      "augustus janeiro fevereiro maio junho julho setembro outubro novembro dezembro eur usd gbp chf";
  const auto may_be_part = [&](const std::string& word) {
    return word.size() < 3 || known.find(word) != std::string_view::npos;
  };
  return has_digit(text) && std::ranges::all_of(words_of(text), may_be_part);
}

/// Whether a spreadsheet would take the text for a truth value, or for an error such as #N/A.
bool looks_like_constant(std::string_view text) {
  constexpr std::array truths{"true",  "false", "wahr", "falsch",     "vrai",   "faux",
                              "falso", "vero",  "waar", "verdadeiro", "onwaar", "verdadero"};
  return text.starts_with('#') ||
         std::ranges::any_of(truths, [&](const char* word) { return equals_ignoring_case(text, word); });
}

/// A player's place in each heat, such as "3 | - | 1" for one who missed the second.
std::string places_in(std::span<const HeatResult> heats) {
  std::string text;
  for (int heat = 1; const HeatResult& result : heats) {
    for (; heat < result.heat; ++heat) text += "- | ";
    text += std::to_string(result.place) + (&result == &heats.back() ? "" : " | ");
    ++heat;
  }
  return text;
}

void write_table_row(const Entry& entry, std::ostream& out) {
  // Names come last, where neither their width nor their direction can move a column.
  out << std::setw(7) << entry.rank << std::setw(9) << entry.id << std::setw(7) << entry.score << std::setw(8)
      << entry.ticks << std::setw(6) << entry.speed << "%  " << iso_time(entry.entered) << "  " << entry.name
      << '\n';
}

void write_heats_row(const Entry& entry, const std::string& places, int heats, std::ostream& out) {
  out << std::setw(7) << entry.rank << std::setw(9) << entry.id << std::setw(8) << entry.score << "  "
      << std::left << std::setw(5 * heats + 3) << places << std::right << entry.name << '\n';
}

void write_csv_row(const Contest& contest, const std::string& course_name, const Entry& entry,
                   std::ostream& out) {
  const StoredCourse& course = contest.course;
  out << (contest.day ? iso_date(*contest.day) : "") << ',' << course.mode << ','
      << (course.seed ? std::to_string(*course.seed) : "") << ',' << entry.id << ',' << entry.rank << ','
      << spreadsheet_text(entry.name) << ',' << entry.score << ',' << entry.ticks << ',' << entry.speed << ','
      << iso_time(entry.entered) << ',' << entry.replay << ',' << entry.flaps << ',' << contest.id << ','
      << iso_time(contest.started) << ',' << course_name << ',';
}

}  // namespace

void write_listing(Store& store, std::span<const Contest> contests, Format format, std::ostream& out) {
  // Without the byte order mark, Excel does not read the names as UTF-8.
  if (format == Format::csv) {
    out << "\xEF\xBB\xBF"
           "day,mode,seed,id,rank,name,score,ticks,speed,entered,replay,flaps,contest,started,course,"
           "places\n";
  }
  bool is_empty = true;
  for (const Contest& contest : contests) {
    if (contest.entries == 0) continue;
    if (format == Format::table) {
      out << (is_empty ? "" : "\n") << describe(contest) << "\n   Rank       ID  "
          << (contest.heats
                  ? "Points  Places" + std::string(static_cast<std::size_t>(5 * *contest.heats - 3), ' ')
                  : "Score   Ticks  Speed  Entered               ")
          << "Name\n";
    }
    is_empty = false;
    const std::string course_name = spreadsheet_text(describe(contest));
    store.for_each(contest.id, [&](const Entry& entry) {
      const auto heats = contest.heats ? store.heats_of(entry.id) : std::vector<HeatResult>();
      if (format == Format::json) {
        out << to_json(contest, entry, heats) << '\n';
      } else if (format == Format::csv) {
        write_csv_row(contest, course_name, entry, out);
        out << places_in(heats) << '\n';
      } else if (contest.heats) {
        write_heats_row(entry, places_in(heats), *contest.heats, out);
      } else {
        write_table_row(entry, out);
      }
    });
  }
  if (format == Format::table && is_empty) out << "There are no entries yet.\n";
}

std::string describe(const Contest& contest) {
  const StoredCourse& course = contest.course;
  std::string text = course.mode + ", ";
  if (contest.heats)
    text += std::to_string(*contest.heats) + (contest.heats == 1 ? " heat on " : " heats on ");
  text += course.code   ? describe_made_course(*course.code)
          : course.seed ? "course " + std::to_string(*course.seed)
                        : "random courses";
  if (contest.day) text += " of " + iso_date(*contest.day);
  if (course.rules != sim::newest_ruleset().version) text += ", by rules " + std::to_string(course.rules);
  return text;
}

std::string spreadsheet_text(std::string_view name) {
  std::string text = begins_formula(name) || looks_numeric(name) || looks_like_constant(name) ? "'" : "";
  for (std::size_t i = 0; i < name.size(); ++i) {
    text += name[i];
    // Where the comma is the decimal sign, spreadsheets split lines at semicolons, quoted or not.
    if (name[i] == ';' && begins_formula(name.substr(i + 1))) text += '\'';
  }
  std::ostringstream field;
  field << std::quoted(text, '"', '"');
  return field.str();
}

}  // namespace wingbeat::contest
