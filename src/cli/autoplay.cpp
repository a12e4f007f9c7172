#include "base/options.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"
#include "cli/values.hpp"
#include "pilot/fly_to.hpp"

namespace wingbeat::cli {
namespace {

/// The points that fit in the longest run, in whole thousands, which leaves time for the slower start.
std::int32_t highest_score(const sim::Rules& rules) {
  const std::int64_t pixels = std::int64_t{sim::last_flap_tick} * rules.max_speed / sim::units_per_pixel;
  return static_cast<std::int32_t>(pixels / rules.spacing / 1000 * 1000);
}

replay::Run fly_with_progress(std::int32_t score, const sim::Course& course) {
  Progress progress("Flying");
  return pilot::fly_to(score, {.course = course},
                       [&](std::int32_t points) { progress.update(points, score); });
}

}  // namespace

Status run(const Autoplay& command) {
  const sim::Course course = read_course(command);
  if (!command.score && !course.made) throw UsageError("--score is required with --seed");
  const std::int32_t highest = highest_score(course.rules());
  const std::int32_t wanted = command.score ? read_number("--score", *command.score, 0, highest) : highest;
  // With every point of a made course, the autopilot flies on to the finish.
  const std::int32_t score = course.made && wanted >= course.made->full_score() ? highest : wanted;

  const replay::Run flown = fly_with_progress(score, course);
  print_run(flown, command.json);
  if (flown.result.score < score && flown.result.cause != sim::Cause::finish)
    throw std::runtime_error("the autopilot crashed early");
  return Status::done;
}

}  // namespace wingbeat::cli
