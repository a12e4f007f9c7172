#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sim/course.hpp"

namespace wingbeat::sim {

inline constexpr int journey_length = 24;

/// The journey's made courses, easiest first: eight in each mode, in the order of `modes`.
std::span<const Course> journey();
/// The name under which saves know the course at this index. It stays when the course is changed.
std::string_view journey_key(int index);
/// `text::journey_name` translates this.
std::string_view journey_english_name(int index);
/// The index of a course in the journey, if it is one of those.
std::optional<int> find_in_journey(const Course& course);

}  // namespace wingbeat::sim
