#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sim/course.hpp"

namespace wingbeat::sim {

inline constexpr int chapter_length = 8;
/// The journey has a chapter for each of the first three modes. Wild Skies is the fourth.
inline constexpr int chapter_count = 4;
inline constexpr int journey_length = 3 * chapter_length;
inline constexpr int designed_course_count = chapter_count * chapter_length;

/// The made courses that come with the game: the journey's, and then those of Wild Skies. The indices below
/// count along these.
std::span<const Course> designed_courses();
/// The journey's courses, easiest first: eight in each mode, in the order of `modes`.
inline std::span<const Course> journey() { return designed_courses().first(journey_length); }
/// The courses with zones, easiest first.
inline std::span<const Course> wild_skies() { return designed_courses().subspan(journey_length); }

/// The number that a player sees. Wild Skies starts again at 1, as it starts easy again.
constexpr int journey_number(int index) { return index % journey_length + 1; }
/// The name under which saves know the course at this index. It stays when the course is changed.
std::string_view journey_key(int index);
/// `text::journey_name` translates this.
std::string_view journey_english_name(int index);
/// The index of a course among the designed ones, if it is one of those.
std::optional<int> find_in_journey(const Course& course);

}  // namespace wingbeat::sim
