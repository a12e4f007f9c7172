#include "course_file/messages.hpp"

#include <algorithm>

namespace wingbeat::course_file {
namespace {

using Problem = sim::Flaw::Problem;
using std::to_string;

/// The index of the thing of the same kind to the left of the one at `index`, or -1.
int previous_of(const std::vector<sim::Thing>& things, int index) {
  int previous = index - 1;
  while (previous >= 0 && things[previous].kind != things[index].kind) --previous;
  return previous;
}

std::string overlap(const GivenCourse& given, int index) {
  const std::vector<sim::Thing>& things = given.course.made->things();
  const int previous = previous_of(things, index);
  return "overlaps " + std::string(sim::row_of(things[index].kind).name) + " " +
         to_string(given.numbers[previous]) + ": its x is " + to_string(things[index].x) +
         ", and must be at least " + to_string(things[previous].right()) + ".";
}

std::string too_far(const GivenCourse& given, int index) {
  const sim::Thing& thing = given.course.made->things()[index];
  const int previous = previous_of(given.course.made->things(), index);
  const std::string from = thing.kind != sim::Kind::obstacle ? "the last obstacle"
                           : previous < 0                    ? "the start"
                                          : "obstacle " + to_string(given.numbers[previous]);
  return std::string("is too far away: its x ") + (thing.width == 0 ? "is " : "and width come to ") +
         to_string(thing.x + thing.width) + ", and may be at most " + to_string(sim::longest_step) +
         " past " + from + " and " + to_string(sim::furthest_x) + " in all.";
}

std::string bad_field(const sim::Thing& thing, const sim::Field& field) {
  const std::string name(field.name);
  const bool is_height = field.most == sim::field_height;
  return (is_height ? "is outside the field" : "has a wrong " + name) + ": its " + name + " is " +
         to_string(thing.*field.member) + ", and must be from " + to_string(field.least) + " to " +
         to_string(field.most) + ".";
}

}  // namespace

CourseError thing_error(sim::Kind kind, int number, const std::string& predicate) {
  std::string name(sim::row_of(kind).name);
  name[0] = static_cast<char>(name[0] - 'a' + 'A');
  CourseError error(name + " " + to_string(number) + " " + predicate);
  error.culprits.push_back({kind, number});
  return error;
}

CourseError flaw_error(const GivenCourse& given, sim::Flaw flaw) {
  if (flaw.problem == Problem::no_obstacles)
    return CourseError{"There are no obstacles: a course needs 1 to " + to_string(sim::max_obstacles) + "."};
  const std::vector<sim::Thing>& things = given.course.made->things();
  const sim::Thing& thing = things[flaw.index];
  const sim::KindRow& row = sim::row_of(thing.kind);
  const auto blame = [&](const std::string& predicate) {
    return thing_error(thing.kind, given.numbers[flaw.index], predicate);
  };
  const std::string gap =
      "gap_top is " + to_string(thing.gap_top) + " and gap_bottom " + to_string(thing.gap_bottom);
  switch (flaw.problem) {
    case Problem::too_near_start:
      return blame("is too near the start: its x is " + to_string(thing.x) + ", and must be at least " +
                   to_string(row.least_x) + ".");
    case Problem::overlapping:
      return blame(overlap(given, flaw.index));
    case Problem::too_far:
      return blame(too_far(given, flaw.index));
    case Problem::bad_field:
      return blame(bad_field(thing, *flaw.field));
    case Problem::gap_closed:
      return blame("has no gap: " + gap + ". Heights count downwards, so gap_bottom must be the greater.");
    case Problem::gap_outside_field:
      return blame("has its gap outside the field: " + gap + ", and both must be from " +
                   to_string(thing.swing) + " to " + to_string(sim::field_height - thing.swing) +
                   " to leave room for the swing.");
    default:
      return CourseError{"There are too many " + std::string(row.plural) + ": " +
                         to_string(std::ranges::count(things, thing.kind, &sim::Thing::kind)) +
                         ", where a course holds at most " + to_string(row.most) + "."};
  }
}

CourseError proof_error(const GivenCourse& given, int index, std::optional<int> zone) {
  const sim::Kind kind = given.course.made->things()[index].kind;
  const std::string hint = zone ? " Without zone " + to_string(given.numbers[*zone]) + " it could be." : "";
  const std::string why =
      kind == sim::Kind::obstacle
          ? "cannot be passed: its gap is too narrow, or too far from where the bird can be."
      : kind == sim::Kind::dragonfly
          ? "cannot be caught on a flight that gets past the obstacles and has the dragonflies to its left."
          : "cannot be flown through from where the bird can enter it.";
  CourseError error = thing_error(kind, given.numbers[index], why + hint);
  if (zone) error.culprits.push_back({sim::Kind::zone, given.numbers[*zone]});
  return error;
}

std::string_view describe_code_fault(replay::Fault fault) {
  switch (fault) {
    case replay::Fault::no_code:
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
