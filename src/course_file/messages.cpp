#include "course_file/messages.hpp"

namespace wingbeat::course_file {
namespace {

using Kind = sim::Flaw::Kind;
using std::to_string;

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
  const auto obstacle = [&](const std::string& predicate) {
    return obstacle_error(flaw.index + 1, predicate);
  };
  const auto dragonfly = [&](const std::string& predicate) {
    return dragonfly_error(given.dragonfly_numbers[flaw.index], predicate);
  };
  const auto x = [&] { return "its x is " + to_string(course.obstacles[flaw.index].x); };
  const auto gap = [&] {
    const sim::Obstacle& at_fault = course.obstacles[flaw.index];
    return "gap_top is " + to_string(at_fault.gap_top) + " and gap_bottom " + to_string(at_fault.gap_bottom);
  };
  const std::string previous = "obstacle " + to_string(flaw.index);
  switch (flaw.kind) {
    case Kind::no_obstacles:
      return CourseError{"There are no obstacles: a course needs 1 to " + to_string(sim::max_obstacles) +
                         "."};
    case Kind::too_many_obstacles:
      return too_many(course.obstacles.size(), "obstacles", sim::max_obstacles);
    case Kind::too_many_dragonflies:
      return too_many(course.dragonflies.size(), "dragonflies", sim::max_dragonflies);
    case Kind::too_near_start:
      return obstacle("is too near the start: " + x() + ", and must be at least " +
                      to_string(sim::least_first_x) + ".");
    case Kind::out_of_order:
      return obstacle("is out of order: " + x() + ", left of " + previous +
                      ". List the obstacles from left to right.");
    case Kind::overlapping:
      return obstacle("overlaps " + previous + ": " + x() + ", and must be at least " +
                      to_string(course.obstacles[flaw.index - 1].right()) + ".");
    case Kind::too_far:
      return obstacle(
          "is too far away: " + x() + ", and may be at most " + to_string(sim::longest_step) + " past " +
          (flaw.index == 0 ? "the start." : previous + " and " + to_string(sim::furthest_x) + " in all."));
    case Kind::gap_closed:
      return obstacle("has no gap: " + gap() +
                      ". Heights count downwards, so gap_bottom must be the greater.");
    case Kind::gap_outside_field: {
      const int swing = course.obstacles[flaw.index].swing;
      return obstacle("has its gap outside the field: " + gap() + ", and both must be from " +
                      to_string(swing) + " to " + to_string(sim::field_height - swing) +
                      (swing == 0 ? "." : " to leave room for the swing."));
    }
    case Kind::bad_swing:
      return obstacle("has a wrong swing: swing must be from 0 to " + to_string(sim::widest_swing) +
                      ", and lowest_at from 0 to " + to_string(sim::swing_period - 1) + ".");
    case Kind::dragonfly_outside_field:
      return dragonfly("is outside the field: x must be at least 0, and y from 0 to " +
                       to_string(sim::field_height) + ".");
    case Kind::dragonfly_too_far:
      return dragonfly("is too far away: x may be at most " + to_string(sim::longest_step) +
                       " past the last obstacle, and " + to_string(sim::furthest_x) + " in all.");
    case Kind::dragonfly_out_of_order:
      break;
  }
  return dragonfly("is out of order.");
}

std::string_view describe_code_fault(replay::Fault fault) {
  switch (fault) {
    case replay::Fault::not_a_replay:
      return "This is not a course: it holds no code that starts with \"wbcourse\", and is not JSON.";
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
