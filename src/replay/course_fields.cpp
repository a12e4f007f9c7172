#include "replay/course_fields.hpp"

#include <cstdint>
#include <memory>
#include <utility>

namespace wingbeat::replay {
namespace {

// The widths are the least that hold every course without a flaw, so that 30 obstacles fit in 300 characters.
constexpr int short_step_bits = 8;
constexpr int obstacle_step_bits = 11;
constexpr int dragonfly_step_bits = 16;
constexpr int gap_bits = 17;
constexpr int layout_bits = 2;
constexpr int swinging_bits = 16;
constexpr int height_bits = 9;
constexpr int layout_count = static_cast<int>(sim::layout_names.size());

/// How many gaps there are whose bottom is above this one.
constexpr int gaps_above(int gap_bottom) { return gap_bottom * (gap_bottom - 1) / 2; }

static_assert(sim::longest_step < 1 << obstacle_step_bits && sim::furthest_x < 1 << dragonfly_step_bits);
static_assert(gaps_above(sim::field_height + 1) <= 1 << gap_bits);
static_assert(sim::widest_swing * sim::swing_period * layout_count <= 1 << swinging_bits);

void write_step(DigitWriter& out, int step, int long_bits) {
  const bool is_long = step >= 1 << short_step_bits;
  out.bits(is_long ? 1 : 0, 1);
  out.bits(step, is_long ? long_bits : short_step_bits);
}

int read_bits(DigitReader& in, int count) { return static_cast<int>(in.bits(count)); }

int read_step(DigitReader& in, int long_bits) {
  return read_bits(in, in.bits(1) == 1 ? long_bits : short_step_bits);
}

void write_obstacle(DigitWriter& out, const sim::Obstacle& obstacle, int previous_right) {
  write_step(out, obstacle.x - previous_right, obstacle_step_bits);
  out.bits(gaps_above(obstacle.gap_bottom) + obstacle.gap_top, gap_bits);
  const int layout = static_cast<int>(obstacle.layout);
  out.bits(obstacle.swing > 0 ? 1 : 0, 1);
  if (obstacle.swing == 0) return out.bits(layout, layout_bits);
  out.bits(((obstacle.swing - 1) * sim::swing_period + obstacle.lowest_at) * layout_count + layout,
           swinging_bits);
}

sim::Obstacle read_obstacle(DigitReader& in, int index, int previous_right) {
  sim::Obstacle obstacle{.index = index, .x = previous_right + read_step(in, obstacle_step_bits)};
  const int gap = read_bits(in, gap_bits);
  while (gaps_above(obstacle.gap_bottom + 1) <= gap) ++obstacle.gap_bottom;
  obstacle.gap_top = gap - gaps_above(obstacle.gap_bottom);
  const bool swings = in.bits(1) == 1;
  const int motion = read_bits(in, swings ? swinging_bits : layout_bits);
  obstacle.layout = static_cast<sim::Layout>(motion % layout_count);
  if (swings) {
    obstacle.lowest_at = motion / layout_count % sim::swing_period;
    obstacle.swing = motion / layout_count / sim::swing_period + 1;
  }
  return obstacle;
}

void write_made(DigitWriter& out, const sim::MadeCourse& course) {
  out.number(course.obstacles.size());
  out.number(course.dragonflies.size());
  for (int right = 0; const sim::Obstacle& obstacle : course.obstacles)
    write_obstacle(out, obstacle, std::exchange(right, obstacle.right()));
  for (int x = 0; const Point dragonfly : course.dragonflies) {
    write_step(out, dragonfly.x - std::exchange(x, dragonfly.x), dragonfly_step_bits);
    out.bits(dragonfly.y, height_bits);
  }
}

std::shared_ptr<const sim::MadeCourse> read_made(DigitReader& in) {
  const std::int64_t obstacles = in.number();
  const std::int64_t dragonflies = in.number();
  if (obstacles > sim::max_obstacles || dragonflies > sim::max_dragonflies) return nullptr;
  sim::MadeCourse course;
  for (int index = 0; index < obstacles; ++index)
    course.obstacles.push_back(read_obstacle(in, index, index == 0 ? 0 : course.obstacles.back().right()));
  for (int x = 0; std::ssize(course.dragonflies) < dragonflies;) {
    x += read_step(in, dragonfly_step_bits);
    course.dragonflies.push_back({x, read_bits(in, height_bits)});
  }
  if (sim::find_flaw(course)) return nullptr;
  return std::make_shared<const sim::MadeCourse>(std::move(course));
}

}  // namespace

void write_course(DigitWriter& out, const sim::Course& course) {
  out.number(course.ruleset->version);
  out.number(course.mode);
  if (course.made)
    write_made(out, *course.made);
  else
    out.number(course.seed < 0 ? -2 * course.seed - 1 : 2 * course.seed);
}

Fault read_course(DigitReader& in, bool made, sim::Course& course) {
  const std::int64_t rules_version = in.number();
  if (rules_version > sim::newest_ruleset().version) return Fault::newer_version;
  const sim::Ruleset* ruleset = sim::find_ruleset(rules_version);
  if (!ruleset) return Fault::damaged;
  const std::int64_t mode = in.number();
  if (mode >= std::ssize(ruleset->modes)) return Fault::newer_version;
  course = {.mode = static_cast<sim::Mode>(mode), .ruleset = ruleset};
  if (made) {
    course.made = read_made(in);
    return course.made ? Fault::none : Fault::damaged;
  }
  const std::int64_t folded_seed = in.number();
  if (folded_seed > 2 * sim::max_seed) return Fault::damaged;
  course.seed = folded_seed % 2 == 0 ? folded_seed / 2 : -(folded_seed + 1) / 2;
  return Fault::none;
}

}  // namespace wingbeat::replay
