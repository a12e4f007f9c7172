#include "contest/server/contest.hpp"

#include "replay/course_code.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::contest {

StoredCourse StoredCourse::of(const sim::Course& flown) {
  StoredCourse course{.rules = flown.ruleset->version, .mode = std::string(flown.rules().name)};
  if (flown.made) {
    course.code = replay::encode_course(flown.unnamed());
  } else {
    course.seed = flown.seed;
  }
  return course;
}

Contest Contest::daily(sim::Mode mode, Time now) {
  return {.course = StoredCourse::of({mode, sim::daily_seed(day_of(now))}), .day = day_of(now)};
}

}  // namespace wingbeat::contest
