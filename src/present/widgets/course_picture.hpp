#pragma once

#include "assets/picture.hpp"
#include "sim/course.hpp"

namespace wingbeat::present {

/// The part of the world that a picture of the whole course shows.
Rect pictured_part(const sim::MadeCourse& course);

/// Paints a whole made course into `rect`, with a frame round the part of the world that is `in_view`.
void paint_course_picture(assets::Picture& picture, const Rect& rect, const sim::Course& course,
                          const Rect& in_view = {});

}  // namespace wingbeat::present
