#include "board/contest.hpp"

#include "replay/course_code.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::board {

Course Course::of(const sim::Course& id) {
  Course course{.rules = id.ruleset->version, .mode = std::string(id.rules().name)};
  if (id.made) {
    course.code = replay::encode_course(id);
  } else {
    course.seed = id.seed;
  }
  return course;
}

Contest Contest::daily(sim::Mode mode, Time now) {
  return {.course = Course::of({mode, sim::daily_seed(day_of(now))}), .day = day_of(now)};
}

}  // namespace wingbeat::board
