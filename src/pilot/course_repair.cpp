#include "pilot/course_repair.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

namespace wingbeat::pilot {
namespace {

/// The directions of the search, in tenths, so that all are equally long.
constexpr std::array<Point, 8> directions{
    {{0, -10}, {0, 10}, {10, 0}, {-10, 0}, {7, -7}, {7, 7}, {-7, -7}, {-7, 7}}};
/// Pixels from one ring of candidates to the next. Each ring also has a gap that is wider by a pixel at each
/// edge.
constexpr int ring_step = 4;
constexpr int candidates_per_ring = directions.size() + 1;
/// Most candidates fail close to the change, so a first trial flies only this many ticks to either side of
/// it.
constexpr int local_ticks = 200;

sim::Course course_without(sim::Course course, int index) {
  std::vector<sim::Thing> rest = course.made->things();
  rest.erase(rest.begin() + index);
  course.made = std::make_shared<const sim::MadeCourse>(std::move(rest));
  return course;
}

void move(sim::Thing& thing, Point by) {
  thing.x += by.x;
  if (thing.kind == sim::Kind::dragonfly) thing.y += by.y;
  if (thing.kind != sim::Kind::obstacle) return;
  thing.gap_top += by.y;
  thing.gap_bottom += by.y;
}

void widen(sim::Thing& obstacle, int by) {
  obstacle.gap_top = std::max(0, obstacle.gap_top - by);
  obstacle.gap_bottom = std::min(sim::field_height, obstacle.gap_bottom + by);
  obstacle.swing = std::min({obstacle.swing, obstacle.gap_top, sim::field_height - obstacle.gap_bottom});
  if (obstacle.swing == 0) obstacle.lowest_at = 0;
}

}  // namespace

CourseRepairer::CourseRepairer(const sim::Course& course, const CourseProof& proof)
    : course_(course),
      index_(proof.fault.value_or(0)),
      search_without_thing_(course_without(course, index_)),
      candidate_index_(index_) {}

bool CourseRepairer::work() {
  Budget budget = slice;
  if (!search_without_thing_.work(budget)) return false;
  while (!done_ && budget > 0) {
    if (!trial_) {
      done_ = !next_candidate();
      if (!done_) start_local_trial();
    } else if (trial_->work(budget)) {
      budget -= trial_->corridor().end();  // For setting up the next.
      if (!trial_->passable()) {
        trial_.reset();
      } else if (std::exchange(trial_is_local_, false)) {
        const sim::MadeCourse part = required_part();
        trial_.emplace(Corridor(course_.rules(), part, part.finish_x()));
      } else {
        done_ = true;
      }
    }
  }
  return done_;
}

bool CourseRepairer::next_candidate() {
  for (;;) {
    const int ring = candidates_ / candidates_per_ring + 1;
    const int way = candidates_++ % candidates_per_ring;
    candidate_ = *course_.made;
    candidate_index_ = index_;
    // By now a gap is as wide as the field, and a dragonfly has been at every height.
    if (ring > sim::field_height) return false;
    std::vector<sim::Thing> things = candidate_.things();
    sim::Thing& thing = things[index_];
    if (way < std::ssize(directions))
      move(thing, {directions[way].x * ring * ring_step / 10, directions[way].y * ring * ring_step / 10});
    else if (thing.kind == sim::Kind::obstacle)
      widen(thing, ring);
    candidate_ = things;
    candidate_index_ = candidate_.index_of(thing);
    const bool passed_others =
        candidate_.index_in_kind(candidate_index_) != course_.made->index_in_kind(index_);
    if (thing.kind == sim::Kind::obstacle && passed_others) continue;
    if (candidate_ != *course_.made && !sim::find_flaw(candidate_)) return true;
  }
}

sim::MadeCourse CourseRepairer::required_part() const {
  return prefix_of(candidate_, std::max(search_without_thing_.passable_prefix(), candidate_index_) + 1);
}

void CourseRepairer::start_local_trial() {
  const int x = candidate_.things()[candidate_index_].x;
  const int speed = course_.rules().start_speed;
  const int range = sim::to_pixels(local_ticks * speed);
  const sim::MadeCourse required = required_part();
  const int end_x = std::min(required.finish_x(), x + assets::obstacle_width + range);
  std::vector<sim::Thing> part = required.things();
  std::erase_if(part, [&](const sim::Thing& each) {
    return each.kind != sim::Kind::zone && std::abs(each.x - x) > range;
  });
  // The bird starts early enough to get to any height before the first thing that is left.
  const int first_tick = std::max(0, candidate_.tick_at(course_.rules(), x - reach) - 2 * local_ticks);
  trial_.emplace(Corridor(course_.rules(), part, end_x), first_tick);
  trial_is_local_ = true;
}

}  // namespace wingbeat::pilot
