#include "contest/server/contest.hpp"

#include "replay/course_code.hpp"
#include "replay/ranking.hpp"
#include "sim/parse.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::contest {

StoredCourse StoredCourse::of(const sim::Course& flown) {
  StoredCourse course{.rules = flown.ruleset->version, .mode = std::string(flown.rules().name)};
  if (flown.made) {
    course.code = replay::encode_course(flown);
  } else {
    course.seed = flown.seed;
  }
  return course;
}

sim::Course StoredCourse::decode() const {
  if (code) return replay::decode_course(*code).course;
  return {sim::parse_mode(mode).value_or(0), seed.value_or(0)};
}

bool StoredCourse::operator==(const StoredCourse& other) const {
  if (rules != other.rules || mode != other.mode || seed != other.seed) return false;
  if (code == other.code) return true;
  const sim::Course own = decode();
  return own.made && own == other.decode();
}

Contest Contest::daily(sim::Mode mode, Time now) {
  return {.course = StoredCourse::of({mode, sim::daily_seed(day_of(now))}), .day = day_of(now)};
}

std::int64_t Contest::merit_of(const replay::Run& run) const {
  const replay::Merit merit = replay::merit_of(run);
  // A finish counts down from the top of its 24 bits, where no crash within a contest's hour comes near.
  const bool counts_flaps = merit.finished && !ranks_by_arrival;
  return std::int64_t{merit.at_full_speed ? 1 : 0} << 48 | std::int64_t{merit.score} << 24 |
         (counts_flaps ? 0xFFFFFF + merit.tie_break : run.result.ticks);
}

}  // namespace wingbeat::contest
