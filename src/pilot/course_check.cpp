#include "pilot/course_check.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <utility>

#include "pilot/flap_choice.hpp"

namespace wingbeat::pilot {
namespace {

constexpr std::size_t most_remembered = 256;

struct Answer {
  sim::Course course;
  std::vector<std::int32_t> flaps;
};

/// Gives the remembered answers, oldest first, to one thread at a time.
void with_answers(const std::function<void(std::vector<Answer>&)>& use) {
#ifndef __wasm__  // A page has one thread, and no mutex.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
#endif
  static std::vector<Answer> answers;
  use(answers);
}

std::optional<std::vector<std::int32_t>> recall(const sim::Course& course) {
  if (!course.made) return std::vector<std::int32_t>{0};
  std::optional<std::vector<std::int32_t>> flaps;
  with_answers([&](const std::vector<Answer>& answers) {
    const auto found = std::ranges::find(answers, course, &Answer::course);
    if (found != answers.end()) flaps = found->flaps;
  });
  return flaps;
}

}  // namespace

CourseCheck::CourseCheck(sim::Course course) : course_(std::move(course)) {
  if (auto flaps = recall(course_))
    flaps_ = std::move(*flaps);
  else
    search_.emplace(Corridor(course_.rules(), *course_.made, course_.made->finish_x()));
}

bool CourseCheck::work() {
  if (!search_) return true;
  if (Budget budget = slice; !search_->work(budget)) return false;
  if (search_->passable()) flaps_ = comfortable_flaps(*search_);
  search_.reset();
  remember(course_, flaps_);
  return true;
}

void CourseCheck::remember(const sim::Course& course, const std::vector<std::int32_t>& flaps) {
  with_answers([&](std::vector<Answer>& answers) {
    std::erase_if(answers, [&](const Answer& answer) { return answer.course == course; });
    if (answers.size() == most_remembered) answers.erase(answers.begin());
    answers.push_back({course, flaps});
  });
}

bool is_passable(const sim::Course& course) {
  CourseCheck check(course);
  check.finish();
  return check.passable();
}

replay::Verdict check_course(replay::Verdict verdict) {
  if (verdict.has_run() && !is_passable(verdict.run.course)) return {replay::Fault::impossible_course};
  return verdict;
}

}  // namespace wingbeat::pilot
