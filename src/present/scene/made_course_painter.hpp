#pragma once

#include "assets/picture.hpp"
#include "present/scene/scene.hpp"
#include "sim/made_course.hpp"

namespace wingbeat::present {

/// Where the centre of a bird is that sits on the perch behind the finish.
Point perch_of(const sim::MadeCourse& course);

/// Paints the finish line, the perch and the dragonflies that are still there. On an endless course it does
/// nothing.
void paint_finish_and_dragonflies(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
