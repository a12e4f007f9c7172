#include "game/screens/course_names.hpp"

#include <chrono>

#include "base/strings.hpp"
#include "sim/journey.hpp"
#include "text/journey_names.hpp"

namespace wingbeat::game {

std::string date_text(int day, const text::Texts& texts) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  std::string_view months = texts.months;
  std::string_view month;
  for (unsigned count = 0; count < static_cast<unsigned>(date.month()); ++count)
    month = take_until(months, " ");
  std::string words;
  for (const char letter : std::string_view(texts.date)) {
    if (letter == 'D')
      words += std::to_string(static_cast<unsigned>(date.day()));
    else if (letter == 'M')
      words += month;
    else if (letter == 'Y')
      words += std::to_string(static_cast<int>(date.year()));
    else
      words += letter;
  }
  return words;
}

std::optional<int> journey_index(const Session& session) {
  const sim::Course& course = session.series.course();
  return course.made ? sim::find_in_journey(course) : std::nullopt;
}

std::string journey_course_name(int index, const text::Texts& texts) {
  return std::to_string(index + 1) + ". " + text::journey_name(texts, index);
}

std::string course_name(const Session& session) {
  const text::Texts& texts = session.preferences.texts();
  const sim::Course& course = session.series.course();
  const std::string mode = texts.modes[course.mode];
  if (const std::optional<int> index = journey_index(session)) return journey_course_name(*index, texts);
  if (course.made) return texts.made_course;
  if (session.series.on_daily_course()) return std::string(texts.daily) + ": " + mode;
  if (const std::optional<int> day = session.series.daily_day())
    return text::fill(texts.daily_of, date_text(*day, texts));
  // Whoever has yet to score needs the rule more than the name.
  return best_to_show(session) == 0 && course.mode == 0 ? texts.rule
                                                        : mode + ": " + texts.mode_lines[course.mode];
}

}  // namespace wingbeat::game
