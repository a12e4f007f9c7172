#include "profile/outcome.hpp"

#include "sim/seeds.hpp"

namespace wingbeat::profile {

bool Outcome::is_daily() const {
  return !run.course.made && is_plausible(began) && run.course.seed == sim::daily_seed(began.course_day());
}

bool is_journey_key(std::string_view key) {
  return !key.empty() && key.size() <= 32 && key[0] >= 'a' && key[0] <= 'z' &&
         key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

}  // namespace wingbeat::profile
