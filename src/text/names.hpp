#pragma once

#include <string>

#include "sim/course.hpp"
#include "text/language.hpp"

// What the player calls the things that the game knows by number.
namespace wingbeat::text {

/// `mode` is an index into `sim::modes`.
std::string mode_name(const Language& tr, int mode);
/// What the mode is like, in one line.
std::string mode_description(const Language& tr, int mode);
/// Rank 0 is the plain plumage, and the others are the medals.
std::string rank_name(const Language& tr, int rank);
/// `chapter` counts from 0.
std::string chapter_name(const Language& tr, int chapter);
/// `index` is an index into `sim::designed_courses()`.
std::string journey_name(const Language& tr, int index);
/// A word of a course's name, by itself. `index` is below `sim::CourseName::words`.
std::string first_name_word(const Language& tr, int index);
std::string second_name_word(const Language& tr, int index);
/// Both words together, such as "Windy Stairs".
std::string course_name(const Language& tr, sim::CourseName name);
/// What a made course is called: by its maker, or else by the journey, or else after its checksum.
std::string course_title(const Language& tr, const sim::Course& course);
/// What one thing of a kind is called, such as "Dragonfly".
std::string kind_name(const Language& tr, sim::Kind kind);
std::string zone_name(const Language& tr, sim::ZoneKind kind);
/// `day` counts from 1 January 1970.
std::string date_text(const Language& tr, int day);

}  // namespace wingbeat::text
