#include "course_file/messages.hpp"

namespace wingbeat::course_file {
namespace {

using Kind = sim::Flaw::Kind;
using std::to_string;

std::string obstacle_flaw(const sim::MadeCourse& course, sim::Flaw flaw) {
  const sim::Obstacle& obstacle = course.obstacles[flaw.index];
  const std::string x = "its x is " + to_string(obstacle.x);
  const std::string previous = "obstacle " + to_string(flaw.index);
  const std::string gap =
      "gap_top is " + to_string(obstacle.gap_top) + " and gap_bottom " + to_string(obstacle.gap_bottom);
  switch (flaw.kind) {
    case Kind::too_near_start:
      return "is too near the start: " + x + ", and must be at least " + to_string(sim::least_first_x) + ".";
    case Kind::out_of_order:
      return "is out of order: " + x + ", left of " + previous + ". List the obstacles from left to right.";
    case Kind::overlapping:
      return "overlaps " + previous + ": " + x + ", and must be at least " +
             to_string(course.obstacles[flaw.index - 1].right()) + ".";
    case Kind::too_far:
      return "is too far away: " + x + ", and may be at most " + to_string(sim::longest_step) + " past " +
             (flaw.index == 0 ? "the start." : previous + " and " + to_string(sim::furthest_x) + " in all.");
    case Kind::gap_closed:
      return "has no gap: " + gap + ". Heights count downwards, so gap_bottom must be the greater.";
    case Kind::gap_outside_field:
      return "has its gap outside the field: " + gap + ", and both must be from " +
             to_string(obstacle.swing) + " to " + to_string(sim::field_height - obstacle.swing) +
             (obstacle.swing == 0 ? "." : " to leave room for the swing.");
    default:
      return "has a wrong swing: swing must be from 0 to " + to_string(sim::widest_swing) +
             ", and lowest_at from 0 to " + to_string(sim::swing_period - 1) + ".";
  }
}

CourseError too_many(std::size_t count, const std::string& things, int most) {
  return CourseError{"There are too many " + things + ": " + to_string(count) +
                     ", where a course holds at most " + to_string(most) + "."};
}

}  // namespace

CourseError obstacle_error(int number, const std::string& predicate) {
  CourseError error("Obstacle " + to_string(number) + " " + predicate);
  error.obstacle = number;
  return error;
}

CourseError dragonfly_error(int number, const std::string& predicate) {
  CourseError error("Dragonfly " + to_string(number) + " " + predicate);
  error.dragonfly = number;
  return error;
}

CourseError flaw_error(const GivenCourse& given, sim::Flaw flaw) {
  const sim::MadeCourse& course = *given.course.made;
  switch (flaw.kind) {
    case Kind::no_obstacles:
      return CourseError{"There are no obstacles: a course needs 1 to " + to_string(sim::max_obstacles) +
                         "."};
    case Kind::too_many_obstacles:
      return too_many(course.obstacles.size(), "obstacles", sim::max_obstacles);
    case Kind::too_many_dragonflies:
      return too_many(course.dragonflies.size(), "dragonflies", sim::max_dragonflies);
    case Kind::dragonfly_outside_field:
      return dragonfly_error(given.dragonfly_numbers[flaw.index],
                             "is outside the field: x must be at least 0, and y from 0 to " +
                                 to_string(sim::field_height) + ".");
    case Kind::dragonfly_too_far:
      return dragonfly_error(given.dragonfly_numbers[flaw.index],
                             "is too far away: x may be at most " + to_string(sim::longest_step) +
                                 " past the last obstacle, and " + to_string(sim::furthest_x) + " in all.");
    default:  // The reader sorts the dragonflies, so they are never out of order.
      return obstacle_error(flaw.index + 1, obstacle_flaw(course, flaw));
  }
}

std::string_view describe_code_fault(replay::Fault fault) {
  switch (fault) {
    case replay::Fault::not_a_replay:
      return "This is not a course: it is no JSON, and holds no code that starts with \"wbcourse\".";
    case replay::Fault::newer_version:
      return "The course was made by a newer version of Wingbeat; update to read it.";
    case replay::Fault::too_long:
      return "The text is too long: the limit is 1 MB.";
    case replay::Fault::ambiguous:
      return "The text holds different courses; give one at a time.";
    default:
      return "The course code is damaged or cut short; copy the whole code again.";
  }
}

}  // namespace wingbeat::course_file
