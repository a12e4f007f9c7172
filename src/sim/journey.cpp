#include "sim/journey.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "sim/journey_pieces.hpp"

namespace wingbeat::sim {
namespace {

constexpr std::array chapters{classic_journey, chimneys_journey, cranes_journey, wild_skies_journey};

const JourneyCourse& design_of(int index) {
  return chapters[index / chapter_length]()[index % chapter_length];
}

MadeCourse build(const JourneyCourse& design, const Rules& rules) {
  std::vector<Thing> things;
  for (int middle = 0; const JourneyPiece& piece : design.pieces) {
    Thing& thing = things.emplace_back(piece.thing);
    thing.x += middle;
    if (thing.kind != Kind::obstacle) continue;
    middle = thing.x;
    const int gap = design.gap + piece.wider;
    const int top = piece.height - gap / 2;
    thing.x -= assets::obstacle_width / 2;
    thing.gap_top = std::max(top, thing.swing);
    thing.gap_bottom = std::min(top + gap, field_height - thing.swing);
  }
  // When the bird passes depends on the zones, so the swings are timed last.
  const MadeCourse untimed(things);
  for (Thing& thing : things) {
    const int passed_at = untimed.tick_at(rules, thing.x + assets::obstacle_width / 2);
    thing.lowest_at = thing.swing == 0 ? 0 : (passed_at + thing.lowest_at) % swing_period;
  }
  return things;
}

}  // namespace

std::span<const Course> designed_courses() {
  static const std::vector<Course> courses = [] {
    std::vector<Course> built(designed_course_count);
    for (int index = 0; index < designed_course_count; ++index) {
      const Mode mode =
          index < journey_length ? static_cast<Mode>(index / chapter_length) : design_of(index).mode;
      built[index] = make_course(mode, build(design_of(index), modes[mode]));
    }
    return built;
  }();
  return courses;
}

std::string_view journey_key(int index) { return design_of(index).key; }

std::string_view journey_english_name(int index) { return design_of(index).name; }

std::optional<int> find_in_journey(const Course& course) {
  if (!course.made) return std::nullopt;
  const auto found = std::ranges::find(designed_courses(), course);
  if (found == designed_courses().end()) return std::nullopt;
  return static_cast<int>(found - designed_courses().begin());
}

}  // namespace wingbeat::sim
