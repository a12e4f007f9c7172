#include "pilot/course_repair.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "replay/flight.hpp"

namespace wingbeat::pilot {
namespace {

using sim::Kind;
using sim::Thing;

/// Pixels by which a thing gives way in one step.
constexpr int step = 8;
/// The difficulty takes no account of dragonflies, so one goes this many steps further than it must.
constexpr int spare_dragonfly_steps = 2;

Thing wide_open(const Thing& obstacle) {
  return {.x = obstacle.x, .gap_bottom = sim::field_height, .variant = obstacle.variant};
}

/// The gap moves towards `height` and grows to the `usual_gap`. Once it is there, it grows on.
Thing eased_obstacle(Thing obstacle, int height, int usual_gap, int by) {
  const int narrowest = obstacle.gap_bottom - obstacle.gap_top;
  const int middle = obstacle.gap_top + narrowest / 2;
  const int moved = std::min(by, std::abs(height - middle));
  const int grown = std::max(narrowest, std::min(narrowest + moved, usual_gap)) + by - moved;
  const int gap = std::min(grown, sim::field_height - 2 * obstacle.swing);
  obstacle.gap_top = std::clamp(middle + (height < middle ? -moved : moved) - gap / 2, obstacle.swing,
                                sim::field_height - obstacle.swing - gap);
  obstacle.gap_bottom = obstacle.gap_top + gap;
  return obstacle;
}

/// The middle of the heights at which a run passes a thing, as if a swinging one stood still.
int passing_height(const replay::Run& run, const Thing& thing) {
  const auto tick_at = [&](int x) { return run.course.made->tick_at(run.course.rules(), x); };
  const int margin = thing.kind == Kind::obstacle ? reach : 0;
  replay::Flight flight(run);
  int top = sim::field_height;
  int bottom = 0;
  for (int tick = tick_at(thing.x - margin); tick <= tick_at(thing.right() + margin); ++tick) {
    flight.seek(tick);
    const int height = flight.world().bird.pixel().y - thing.as_obstacle().lowered_at(tick);
    top = std::min(top, height);
    bottom = std::max(bottom, height);
  }
  return (top + bottom) / 2;
}

}  // namespace

CourseRepairer::CourseRepairer(const sim::Course& course, const CourseProof& proof)
    : course_(course),
      thing_(course.made->things()[proof.fault.value_or(0)]),
      others_(course.made->things()) {
  others_.erase(others_.begin() + proof.fault.value_or(0));
  start_trial(most_steps);
}

bool CourseRepairer::work() {
  if (!trial_ || !trial_->work()) return done();
  const CourseProof proof = trial_->proof();
  trial_.reset();
  if (tried_ == most_steps)
    learn_from_open_course(proof);
  else if (proof.passable && (thing_.kind != Kind::obstacle || proof.difficulty <= wanted_difficulty_))
    enough_ = tried_;
  else
    too_few_ = tried_;
  if (!trial_ && enough_ - too_few_ > 1) start_trial((too_few_ + enough_) / 2);
  return done();
}

void CourseRepairer::learn_from_open_course(const CourseProof& proof) {
  if (!proof.fault) {
    wanted_height_ = passing_height(proof.flight, thing_);
    wanted_difficulty_ = std::max(fair_difficulty, proof.difficulty);
    return;
  }
  // Another dragonfly at fault is no reason to ignore the obstacles behind it, which this thing may be at
  // odds with.
  const Thing& fault = trial_course_.made->things()[*proof.fault];
  int& end_x = fault.kind == Kind::dragonfly ? dragonflies_end_x_ : end_x_;
  if (fault.x < end_x) {
    end_x = fault.x;
    start_trial(most_steps);
  } else {
    // Even with the thing out of the way nothing works, so there is nothing to search for.
    too_few_ = most_steps;
  }
}

std::optional<Thing> CourseRepairer::eased(int steps) const {
  Thing thing = thing_;
  const int by = steps * step;
  if (thing.kind == Kind::obstacle)
    return steps >= most_steps ? wide_open(thing)
                               : eased_obstacle(thing, wanted_height_, course_.rules().gap, by);
  if (steps >= most_steps || thing.kind != Kind::dragonfly) return std::nullopt;
  thing.y += std::clamp(wanted_height_ - thing.y, -by, by);
  return thing;
}

void CourseRepairer::start_trial(int steps) {
  std::vector<Thing> things = others_;
  std::erase_if(things, [&](const Thing& other) {
    return other.x >= end_x_ || (other.kind == Kind::dragonfly && other.x >= dragonflies_end_x_);
  });
  if (const std::optional<Thing> thing = eased(steps)) things.push_back(*thing);
  if (std::ranges::count(things, Kind::obstacle, &Thing::kind) == 0)
    things.push_back(wide_open(Thing::of(course_.made->obstacles().front())));
  tried_ = steps;
  trial_course_ = sim::make_course(course_.mode, std::move(things));
  trial_.emplace(trial_course_);
}

sim::MadeCourse CourseRepairer::repaired() const {
  const bool spare = thing_.kind == Kind::dragonfly && enough_ + spare_dragonfly_steps < most_steps;
  std::vector<Thing> things = others_;
  if (const auto thing = eased(enough_ + (spare ? spare_dragonfly_steps : 0))) things.push_back(*thing);
  return things;
}

}  // namespace wingbeat::pilot
