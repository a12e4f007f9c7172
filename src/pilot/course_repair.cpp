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

sim::Course course_without(sim::Course course, bool is_obstacle, int index) {
  sim::MadeCourse rest = *course.made;
  if (is_obstacle)
    rest.obstacles.erase(rest.obstacles.begin() + index);
  else
    rest.dragonflies.erase(rest.dragonflies.begin() + index);
  course.made = std::make_shared<const sim::MadeCourse>(std::move(rest));
  return course;
}

}  // namespace

CourseRepairer::CourseRepairer(const sim::Course& course, const CourseProof& proof)
    : course_(course),
      is_obstacle_(proof.obstacle.has_value()),
      index_(proof.obstacle.value_or(proof.dragonfly.value_or(0))),
      search_without_thing_(course_without(course, is_obstacle_, index_)),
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
    if (way < std::ssize(directions))
      move({directions[way].x * ring * ring_step / 10, directions[way].y * ring * ring_step / 10});
    else if (is_obstacle_)
      widen(ring);
    if (candidate_ != *course_.made && !sim::find_flaw(candidate_)) return true;
  }
}

void CourseRepairer::move(Point by) {
  if (is_obstacle_) {
    sim::Obstacle& obstacle = candidate_.obstacles[index_];
    obstacle.x += by.x;
    obstacle.gap_top += by.y;
    obstacle.gap_bottom += by.y;
    return;
  }
  std::vector<Point>& dragonflies = candidate_.dragonflies;
  const Point moved{dragonflies[index_].x + by.x, dragonflies[index_].y + by.y};
  dragonflies.erase(dragonflies.begin() + index_);
  candidate_index_ = candidate_.insert_dragonfly(moved);
}

void CourseRepairer::widen(int by) {
  sim::Obstacle& obstacle = candidate_.obstacles[index_];
  obstacle.gap_top = std::max(0, obstacle.gap_top - by);
  obstacle.gap_bottom = std::min(sim::field_height, obstacle.gap_bottom + by);
  obstacle.swing = std::min({obstacle.swing, obstacle.gap_top, sim::field_height - obstacle.gap_bottom});
  if (obstacle.swing == 0) obstacle.lowest_at = 0;
}

sim::MadeCourse CourseRepairer::required_part() const {
  Prefix prefix = search_without_thing_.passable_prefix();
  int& count = is_obstacle_ ? prefix.obstacles : prefix.dragonflies;
  count = std::max(count, candidate_index_) + 1;
  return prefix_of(candidate_, prefix);
}

void CourseRepairer::start_local_trial() {
  const int x = is_obstacle_ ? candidate_.obstacles[index_].x : candidate_.dragonflies[candidate_index_].x;
  const int speed = course_.rules().start_speed;
  const int range = sim::to_pixels(local_ticks * speed);
  sim::MadeCourse part = required_part();
  const int end_x = std::min(part.finish_x(), x + assets::obstacle_width + range);
  std::erase_if(part.obstacles, [&](const sim::Obstacle& each) { return std::abs(each.x - x) > range; });
  std::erase_if(part.dragonflies, [&](Point each) { return std::abs(each.x - x) > range; });
  // The bird starts early enough to get to any height before the first thing that is left.
  const int first_tick = std::max(0, (x - reach) * sim::units_per_pixel / speed - 2 * local_ticks);
  trial_.emplace(Corridor(course_.rules(), part, end_x), first_tick);
  trial_is_local_ = true;
}

}  // namespace wingbeat::pilot
