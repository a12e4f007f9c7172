// Draws the picture in docs/journey.md and prints its table: journey_figure FILE.png
#include <array>
#include <cstdint>
#include <cstdio>
#include <vector>

#include <stb/stb_image_write.h>

#include "pilot/course_proof.hpp"
#include "replay/flight.hpp"
#include "sim/journey.hpp"
#include "tests/pilot/finishes.hpp"

namespace {

using namespace wingbeat;

constexpr int shrink = 5;
constexpr int rows = 8;
constexpr int margin = 10;
constexpr int row_height = sim::field_height / shrink + margin;
constexpr Size size{1700, (rows + rows / 2) * row_height + 2 * margin};

constexpr std::uint32_t white = 0xffffffff;
constexpr std::uint32_t sky = 0xfff8ecdc;
constexpr std::uint32_t green = 0xff607a38;
constexpr std::uint32_t rust = 0xff3070d0;
constexpr std::uint32_t navy = 0xff502010;
constexpr std::uint32_t violet = 0xffe020b0;
/// By `sim::ZoneKind`.
constexpr std::array<std::uint32_t, 5> zone_tints{0xfff8b8d0, 0xffb8e8b0, 0xfff8c098, 0xffa8b8fc, 0xff90e0f8};

/// The journey's chapters are three columns. Wild Skies is two more, below them.
Point corner_of(int index) {
  constexpr std::array lefts{0, 610, 980};
  if (index < sim::journey_length) return {lefts.at(index / rows), index % rows * row_height};
  return {index % rows / 4 * size.width / 2, (rows + index % 4) * row_height + 2 * margin};
}

/// Each obstacle is drawn where it stands as the bird passes.
void draw(std::vector<std::uint32_t>& pixels, Point corner, const replay::Run& run) {
  const auto fill = [&](int left, int top, int right, int bottom, std::uint32_t colour) {
    for (int y = top / shrink; y < bottom / shrink; ++y) {
      for (int x = left / shrink; x < right / shrink; ++x)
        pixels.at((corner.y + y) * size.width + corner.x + x) = colour;
    }
  };
  const sim::MadeCourse& course = *run.course.made;
  fill(0, 0, course.finish_x(), sim::field_height, sky);
  for (const sim::Zone& zone : course.zones())
    fill(zone.x, 0, zone.right(), sim::field_height, zone_tints.at(static_cast<std::size_t>(zone.kind)));
  for (const sim::Obstacle& obstacle : course.obstacles()) {
    const int middle = obstacle.x + assets::obstacle_width / 2;
    const sim::Obstacle now = obstacle.at(course.tick_at(run.course.rules(), middle));
    const std::uint32_t colour = obstacle.swing == 0 ? green : rust;
    if (now.has_upper()) fill(now.x, 0, now.right(), now.gap_top, colour);
    if (now.has_lower()) fill(now.x, now.gap_bottom, now.right(), sim::field_height, colour);
  }
  for (replay::Flight flight(run); !flight.world().over(); flight.step()) {
    const auto [x, y] = flight.world().bird.pixel();
    fill(x, y, x + shrink, y + shrink, navy);
  }
  for (const auto [x, y] : course.dragonflies()) fill(x - 10, y - 10, x + 15, y + 15, violet);
}

double percent_finished(const sim::Course& course, int error_ms) {
  return 100 * testing::finishing_chance(course, error_ms, 1000, 10'000);
}

/// The greatest timing error with which half of the rounds finish.
int tolerance_ms(const sim::Course& course) {
  int low = 0;
  for (int high = 256; high - low > 1;) {
    const int middle = (low + high) / 2;
    (percent_finished(course, middle) >= 50 ? low : high) = middle;
  }
  return low;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: journey_figure FILE.png\n", stderr);
    return 2;
  }
  std::vector pixels(std::size_t{size.width} * size.height, white);
  for (int index = 0; index < sim::designed_course_count; ++index) {
    const sim::Course& course = sim::designed_courses()[index];
    const pilot::CourseProof proof = pilot::prove_course(course);
    draw(pixels, corner_of(index), proof.flight);
    std::printf("| %d | %s | %d | %d | %d ms | %.0f%% | %.0f%% | %.0f%% |\n", sim::journey_number(index),
                std::string(sim::journey_english_name(index)).c_str(),
                proof.flight.result.ticks / sim::ticks_per_second, proof.difficulty, tolerance_ms(course),
                percent_finished(course, 90), percent_finished(course, 60), percent_finished(course, 30));
  }
  if (stbi_write_png(argv[1], size.width, size.height, 4, pixels.data(), 0) != 0) return 0;
  std::perror(argv[1]);
  return 1;
}
