#include "sim/journey.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "assets/journey.hpp"

namespace wingbeat::sim {
namespace {

using assets::JourneyPiece;

constexpr std::array chapters{assets::classic_journey, assets::chimneys_journey, assets::cranes_journey};
constexpr int chapter_length = journey_length / chapters.size();

const assets::JourneyCourse& design_of(int index) {
  return chapters[index / chapter_length]()[index % chapter_length];
}

MadeCourse build(const assets::JourneyCourse& design, const Rules& rules) {
  MadeCourse course;
  for (int middle = 0; const JourneyPiece& piece : design.pieces) {
    if (piece.kind == JourneyPiece::Kind::dragonfly) {
      course.dragonflies.push_back({middle + piece.step, piece.height});
      continue;
    }
    middle += piece.step;
    const int gap = design.gap + piece.wider;
    const int top = piece.height - gap / 2;
    const int passed_at = middle * units_per_pixel / rules.start_speed;
    course.obstacles.push_back(
        {.index = static_cast<int>(course.obstacles.size()),
         .x = middle - assets::obstacle_width / 2,
         .gap_top = std::max(top, piece.swing),
         .gap_bottom = std::min(top + gap, field_height - piece.swing),
         .layout = static_cast<Layout>(piece.kind),
         .swing = piece.swing,
         .lowest_at = piece.swing == 0 ? 0 : (passed_at + piece.phase) % swing_period});
  }
  return course;
}

}  // namespace

std::span<const Course> journey() {
  static const std::vector<Course> courses = [] {
    std::vector<Course> built(journey_length);
    for (int index = 0; index < journey_length; ++index) {
      const auto mode = static_cast<Mode>(index / chapter_length);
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
  const auto found = std::ranges::find(journey(), course);
  if (found == journey().end()) return std::nullopt;
  return static_cast<int>(found - journey().begin());
}

}  // namespace wingbeat::sim
