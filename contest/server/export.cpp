#include "contest/server/export.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

#include "base/strings.hpp"
#include "contest/server/dates.hpp"
#include "contest/server/json.hpp"
#include "contest/server/names.hpp"
#include "text/names.hpp"

namespace wingbeat::contest {
namespace {

/// Without it, Excel does not read the names as UTF-8.
constexpr const char* byte_order_mark = "\xEF\xBB\xBF";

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

std::string csv_field(std::string_view text) {
  std::ostringstream field;
  field << std::quoted(text, '"', '"');
  return field.str();
}

/// A player's place in each of the first `count` heats, such as "3 | - | 1" for one who missed the second.
std::string places_in(std::span<const HeatResult> results, int count, std::string_view separator = " | ") {
  std::string text;
  for (int heat = 1; heat <= count; ++heat) {
    const auto result = std::ranges::find(results, heat, &HeatResult::heat);
    text.append(heat == 1 ? "" : separator)
        .append(result == results.end() ? "-" : std::to_string(result->place));
  }
  return text;
}

/// The entry's replay, or in a game of heats all of its player's.
std::string replays_of(const Entry& entry, std::span<const HeatResult> results) {
  std::string text = entry.replay;
  for (const HeatResult& result : results) text.append(text.empty() ? "" : " | ").append(result.replay);
  return text;
}

// Names come last, where neither their width nor their direction can move a column.
void write_table(Store& store, const Contest& contest, std::ostream& out) {
  const int flown = store.heats_flown(contest.id);
  const int places_width = 5 * flown + 8;
  out << describe(contest) << "\n   Rank       ID  ";
  if (contest.heats) {
    out << "Points  " << std::left << std::setw(places_width) << "Places" << std::right << "Name\n";
  } else {
    out << "Score   Ticks  Speed  Entered               Name\n";
  }
  store.for_each(contest.id, [&](const Entry& entry) {
    out << std::setw(7) << entry.rank << std::setw(9) << entry.id;
    if (contest.heats) {
      out << std::setw(8) << entry.score << "  " << std::left << std::setw(places_width)
          << places_in(store.heats_of(entry.id), flown) << std::right;
    } else {
      out << std::setw(7) << entry.score << std::setw(8) << entry.ticks << std::setw(6) << entry.speed
          << "%  " << iso_time(entry.entered) << "  ";
    }
    out << entry.name << '\n';
  });
}

void write_csv(Store& store, const Contest& contest, std::ostream& out) {
  const StoredCourse& course = contest.course;
  const std::string description = spreadsheet_text(describe(contest));
  const int flown = store.heats_flown(contest.id);
  store.for_each(contest.id, [&](const Entry& entry) {
    const std::vector<HeatResult> results = store.heats_of(entry.id);
    out << (contest.day ? iso_date(*contest.day) : "") << ',' << course.mode << ','
        << (course.seed ? std::to_string(*course.seed) : "") << ',' << entry.id << ',' << entry.rank << ','
        << spreadsheet_text(entry.name) << ',' << entry.score << ',' << entry.ticks << ',' << entry.speed
        << ',' << iso_time(entry.entered) << ',' << replays_of(entry, results) << ',' << entry.flaps << ','
        << contest.id << ',' << iso_time(contest.started) << ',' << description << ','
        << places_in(results, flown) << '\n';
  });
}

}  // namespace

void export_results(Store& store, std::span<const Contest> contests, Format format, std::ostream& out) {
  if (format == Format::csv) {
    out << byte_order_mark
        << "day,mode,seed,id,rank,name,score,ticks,speed,entered,replay,flaps,contest,started,course,"
           "places\n";
  }
  bool is_empty = true;
  for (const Contest& contest : contests) {
    if (contest.entries == 0) continue;
    if (format == Format::json) {
      store.for_each(contest.id, [&](const Entry& entry) {
        out << to_json(contest, entry, store.heats_of(entry.id)) << '\n';
      });
    } else if (format == Format::csv) {
      write_csv(store, contest, out);
    } else {
      write_table(store, contest, out << (is_empty ? "" : "\n"));
    }
    is_empty = false;
  }
  if (format == Format::table && is_empty) out << "There are no entries yet.\n";
}

std::string spreadsheet_of(Store& store, const Contest& contest, const text::Language& tr) {
  const int flown = store.heats_flown(contest.id);
  std::vector headings{tr.in_context("column", "Place"), tr.in_context("column", "Name"),
                       tr.in_context("column", "Points")};
  for (int heat = 1; heat <= flown; ++heat)
    headings.push_back(tr.in_context("column", "Place in heat {heat}", {{"heat", heat}}));
  if (!contest.heats) headings.push_back(tr.in_context("column", "Flaps"));
  headings.push_back(tr.in_context("column", "Speed"));
  headings.push_back(tr.in_context("column", "Course"));

  std::ostringstream out;
  out << byte_order_mark;
  for (const std::string& heading : headings) out << csv_field(heading) << ',';
  out << csv_field(tr.in_context("column", "Replay")) << '\n';
  const std::string title = spreadsheet_text(title_of(tr, contest.course));
  store.for_each(contest.id, [&](const Entry& entry) {
    const std::vector<HeatResult> results = store.heats_of(entry.id);
    out << entry.rank << ',' << spreadsheet_text(entry.name) << ',' << entry.score << ',';
    if (flown > 0) out << places_in(results, flown, ",") << ',';
    if (!contest.heats) out << entry.flaps << ',';
    out << entry.speed << "%," << title << ',' << replays_of(entry, results) << '\n';
  });
  return out.str();
}

std::string title_of(const text::Language& tr, const StoredCourse& course) {
  const sim::Course decoded = course.decode();
  return decoded.made ? text::course_title(tr, decoded) : text::mode_name(tr, decoded.mode);
}

std::string describe(const Contest& contest) {
  const StoredCourse& course = contest.course;
  std::string text = course.mode + ", ";
  if (contest.heats)
    text += std::to_string(*contest.heats) + (contest.heats == 1 ? " heat on " : " heats on ");
  text += course.code   ? title_of(text::Language(), course)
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
  return csv_field(text);
}

}  // namespace wingbeat::contest
