#include "editor/live_proof.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace wingbeat::editor {

bool LiveProof::work(const sim::Course& course) {
  // To start again at every change would give no answer for as long as a drag lasts.
  if (!prover_ || (prover_->decided() && proving_ != course)) {
    proving_ = course;
    prover_.emplace(course);
  }
  if (prover_->done()) return false;
  const bool was_decided = prover_->decided();
  const bool complete = prover_->work();
  if (!complete && prover_->decided() == was_decided) return false;
  const int difficulty = latest_.difficulty;
  latest_ = prover_->proof();
  fault_.reset();
  if (const std::optional<int> index = latest_.fault)
    fault_ = {things_of(proving_)[*index], proving_.made->index_in_kind(*index) + 1};
  if (!complete || !latest_.passable) latest_.difficulty = difficulty;
  return true;
}

const pilot::CourseProof& LiveProof::decide(const sim::Course& course) {
  while (!decided(course)) work(course);
  return latest_;
}

TrialStart trial_start(const sim::Course& course, const pilot::CourseProof& proof, int x) {
  constexpr int run_up = 120;
  const int end = static_cast<int>(proof.usable_air.size());
  std::vector<std::int32_t> flaps = proof.flight.flaps;
  if (!proof.passable) {
    std::vector<sim::Thing> before = course.made->things();
    std::erase_if(before, [&](const sim::Thing& thing) {
      return thing.kind == sim::Kind::dragonfly ||
             (thing.kind == sim::Kind::zone ? thing.x : thing.right()) >= end;
    });
    if (!sim::find_flaw(before))
      flaps = LiveProof().decide(sim::make_course(course.mode, std::move(before))).flight.flaps;
  }
  const int latest = course.made->tick_at(course.rules(), std::min(x, end - run_up));
  std::erase_if(flaps, [&](std::int32_t flap) { return flap > latest; });
  if (flaps.size() <= 1 || x < course.made->obstacles().front().x) return {{.course = course}};
  const int tick = flaps.back();
  flaps.pop_back();
  return {{.course = course, .flaps = std::move(flaps)}, tick};
}

}  // namespace wingbeat::editor
