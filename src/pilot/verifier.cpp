#include "pilot/verifier.hpp"

#include "pilot/course_proof.hpp"

namespace wingbeat::pilot {

replay::Verdict Verifier::check_course(replay::Verdict verdict) {
  if (!verdict.has_run() || verdict.run.course == passable_) return verdict;
  if (!is_passable(verdict.run.course)) return {replay::Fault::impossible_course};
  passable_ = verdict.run.course;
  return verdict;
}

}  // namespace wingbeat::pilot
