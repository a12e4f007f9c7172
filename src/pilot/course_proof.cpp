#include "pilot/course_proof.hpp"

#include <memory>

#include "pilot/flap_choice.hpp"
#include "replay/flight.hpp"

namespace wingbeat::pilot {

CourseProver::CourseProver(const sim::Course& course) : course_(course), search_(course) {}

bool CourseProver::work() {
  Budget budget = slice;
  if (!decided_) {
    if (!search_.work(budget)) return false;
    if (!air_) air_.emplace(search_.safe_flaps());
    if (air_->work(budget)) decide(*air_);
  } else if (rater_ && rater_->work(budget)) {
    proof_.difficulty = rater_->difficulty();
    rater_.reset();
  }
  return done();
}

void CourseProver::decide(const UsableAir& usable) {
  const sim::MadeCourse& made = *course_.made;
  const std::shared_ptr<SafeFlaps>& safe = search_.safe_flaps();
  decided_ = true;
  proof_.fault = search_.fault();
  proof_.zone = search_.hindering_zone();
  if (proof_.fault) {
    const sim::Thing& thing = made.things()[*proof_.fault];
    proof_.usable_air = usable.columns(thing.kind == sim::Kind::obstacle ? thing.x - 1 : thing.x);
  } else {
    proof_.passable = true;
    proof_.usable_air = usable.columns(made.finish_x());
    proof_.flight = replay::fly({.course = course_, .flaps = comfortable_flaps(*safe)});
    rater_.emplace(course_, made.dragonflies().empty()
                                ? safe
                                : std::make_shared<SafeFlaps>(obstacle_corridor(course_.obstacles())));
  }
  CourseCheck::remember(course_, proof_.flight.flaps);
}

CourseProof prove_course(const sim::Course& course) {
  CourseProver prover(course);
  while (!prover.done()) prover.work();
  return prover.proof();
}

}  // namespace wingbeat::pilot
