#include "replay/course_fields.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace wingbeat::replay {
namespace {

// The widths are the least that hold every course without a flaw, so that 30 obstacles fit in 300 characters.
constexpr int short_step_bits = 8;
constexpr int obstacle_step_bits = 11;
constexpr int any_step_bits = 16;
constexpr int gap_bits = 17;
constexpr int layout_bits = 2;
constexpr int swinging_bits = 16;
constexpr int height_bits = 9;
constexpr int layout_count = static_cast<int>(sim::layout_names.size());

/// How many gaps there are whose bottom is above this one.
constexpr int gaps_above(int gap_bottom) { return gap_bottom * (gap_bottom - 1) / 2; }

static_assert(sim::longest_step < 1 << obstacle_step_bits && sim::furthest_x < 1 << any_step_bits);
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

sim::Thing read_obstacle(DigitReader& in, int previous_right) {
  sim::Thing obstacle{.x = previous_right + read_step(in, obstacle_step_bits)};
  const int gap = read_bits(in, gap_bits);
  while (gaps_above(obstacle.gap_bottom + 1) <= gap) ++obstacle.gap_bottom;
  obstacle.gap_top = gap - gaps_above(obstacle.gap_bottom);
  const bool swings = in.bits(1) == 1;
  const int motion = read_bits(in, swings ? swinging_bits : layout_bits);
  obstacle.variant = motion % layout_count;
  if (swings) {
    obstacle.lowest_at = motion / layout_count % sim::swing_period;
    obstacle.swing = motion / layout_count / sim::swing_period + 1;
  }
  return obstacle;
}

void write_packed(DigitWriter& out, const sim::MadeCourse& course) {
  out.number(course.obstacles().size());
  out.number(course.dragonflies().size());
  for (int right = 0; const sim::Obstacle& obstacle : course.obstacles())
    write_obstacle(out, obstacle, std::exchange(right, obstacle.right()));
  for (int x = 0; const Point dragonfly : course.dragonflies()) {
    write_step(out, dragonfly.x - std::exchange(x, dragonfly.x), any_step_bits);
    out.bits(dragonfly.y, height_bits);
  }
}

Fault read_packed(DigitReader& in, std::vector<sim::Thing>& things) {
  const std::int64_t obstacles = in.number();
  const std::int64_t dragonflies = in.number();
  if (obstacles > sim::max_obstacles || dragonflies > sim::max_dragonflies) return Fault::damaged;
  while (std::ssize(things) < obstacles)
    things.push_back(read_obstacle(in, things.empty() ? 0 : things.back().right()));
  for (int x = 0; std::ssize(things) < obstacles + dragonflies;) {
    x += read_step(in, any_step_bits);
    things.push_back(sim::Thing::dragonfly({x, read_bits(in, height_bits)}));
  }
  return Fault::none;
}

// The tagged spelling is a list of sections, each of which begins with its tag. Every kind has its own.
constexpr int end_tag = 0;
constexpr int name_tag = 1;
constexpr int first_kind_tag = 2;

static_assert(std::ranges::all_of(sim::kinds, [](const sim::KindRow& row) {
  return std::ranges::all_of(row.fields,
                             [](const sim::Field& field) { return field.most < 1 << field.bits; });
}));

void write_section(DigitWriter& out, const sim::MadeCourse& course, sim::Kind kind) {
  const auto count = std::ranges::count(course.things(), kind, &sim::Thing::kind);
  if (count == 0) return;
  out.number(first_kind_tag + static_cast<int>(kind));
  out.number(count);
  for (int right = 0; const sim::Thing& thing : course.things()) {
    if (thing.kind != kind) continue;
    write_step(out, thing.x - std::exchange(right, thing.right()), any_step_bits);
    for (const sim::Field& field : sim::row_of(kind).fields) {
      const int value = thing.*field.member;
      if (field.optional) out.bits(value == 0 ? 0 : 1, 1);
      if (!field.optional || value != 0) out.bits(value, field.bits);
    }
  }
}

Fault read_section(DigitReader& in, sim::Kind kind, std::vector<sim::Thing>& things) {
  std::int64_t count = in.number();
  if (count > sim::row_of(kind).most) return Fault::damaged;
  for (int right = 0; count > 0; --count) {
    sim::Thing thing{.x = right + read_step(in, any_step_bits), .kind = kind};
    for (const sim::Field& field : sim::row_of(kind).fields) {
      if (!field.optional || in.bits(1) == 1) thing.*field.member = read_bits(in, field.bits);
      if (!field.words.empty() && thing.*field.member > field.most) return Fault::newer_version;
    }
    right = thing.right();
    things.push_back(thing);
  }
  return Fault::none;
}

void write_tagged(DigitWriter& out, const sim::Course& course) {
  if (course.name) {
    out.number(name_tag);
    out.number(course.name->first);
    out.number(course.name->second);
  }
  for (int kind = 0; kind < sim::kind_count; ++kind)
    write_section(out, *course.made, static_cast<sim::Kind>(kind));
  out.number(end_tag);
}

Fault read_tagged(DigitReader& in, std::vector<sim::Thing>& things, std::optional<sim::CourseName>& name) {
  std::int64_t tag = in.number();
  if (tag == name_tag) {
    const std::int64_t first = in.number();
    const std::int64_t second = in.number();
    if (std::max(first, second) >= sim::CourseName::words) return Fault::newer_version;
    name = {static_cast<int>(first), static_cast<int>(second)};
    tag = in.number();
  }
  for (std::int64_t previous = name_tag; tag != end_tag; previous = std::exchange(tag, in.number())) {
    if (tag >= first_kind_tag + sim::kind_count) return Fault::newer_version;
    if (tag <= previous) return Fault::damaged;
    const Fault fault = read_section(in, static_cast<sim::Kind>(tag - first_kind_tag), things);
    if (fault != Fault::none) return fault;
  }
  return Fault::none;
}

Fault read_made(DigitReader& in, Spelling spelling, sim::Course& course) {
  std::vector<sim::Thing> things;
  const Fault fault =
      spelling == Spelling::packed ? read_packed(in, things) : read_tagged(in, things, course.name);
  if (fault != Fault::none) return fault;
  course.made = std::make_shared<const sim::MadeCourse>(std::move(things));
  return sim::find_flaw(*course.made) ? Fault::damaged : Fault::none;
}

}  // namespace

Spelling spelling_of(const sim::Course& course) {
  if (!course.made) return Spelling::seed;
  const sim::MadeCourse& made = *course.made;
  const bool has_other_kinds = made.things().size() > made.obstacles().size() + made.dragonflies().size();
  return course.name || has_other_kinds ? Spelling::tagged : Spelling::packed;
}

void write_course(DigitWriter& out, const sim::Course& course) {
  out.number(course.ruleset->version);
  out.number(course.mode);
  switch (spelling_of(course)) {
    case Spelling::seed:
      return out.number(course.seed < 0 ? -2 * course.seed - 1 : 2 * course.seed);
    case Spelling::packed:
      return write_packed(out, *course.made);
    case Spelling::tagged:
      return write_tagged(out, course);
  }
}

Fault read_course(DigitReader& in, Spelling spelling, sim::Course& course) {
  const std::int64_t rules_version = in.number();
  if (rules_version > sim::newest_ruleset().version) return Fault::newer_version;
  const sim::Ruleset* ruleset = sim::find_ruleset(rules_version);
  if (!ruleset) return Fault::damaged;
  const std::int64_t mode = in.number();
  if (mode >= std::ssize(ruleset->modes)) return Fault::newer_version;
  course = {.mode = static_cast<sim::Mode>(mode), .ruleset = ruleset};
  if (spelling != Spelling::seed) return read_made(in, spelling, course);
  const std::int64_t folded_seed = in.number();
  if (folded_seed > 2 * sim::max_seed) return Fault::damaged;
  course.seed = folded_seed % 2 == 0 ? folded_seed / 2 : -(folded_seed + 1) / 2;
  return Fault::none;
}

}  // namespace wingbeat::replay
