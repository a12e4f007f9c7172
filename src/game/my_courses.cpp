#include "game/my_courses.hpp"

#include <algorithm>

#include "replay/course_code.hpp"

namespace wingbeat::game {

using profile::CourseOrigin;
using profile::SavedCourse;

void MyCourses::keep(std::span<const sim::Course> courses) {
  for (const sim::Course& course : courses) library().keep(course, host_.date);
  outbox_.send(SaveWanted{});
}

void MyCourses::update(SavedCourse& saved, const sim::Course& course) {
  if (saved.course == course) return;
  // The library has the latest name.
  const SavedCourse* old = library().find(saved.course);
  const bool is_own = saved.origin == CourseOrigin::made_here;
  sim::Course edited = course;
  edited.name = is_own ? saved.course.name : std::nullopt;
  if (is_own && old && old->origin == CourseOrigin::made_here) edited.name = replay::name_of(old->course);
  if (!edited.name) edited.name = unused_name();
  library().edit(saved, edited, host_.date);
  outbox_.send(SaveWanted{});
}

void MyCourses::rename(SavedCourse& saved, sim::CourseName name) {
  library().rename(saved, name, host_.date);
  outbox_.send(SaveWanted{});
}

sim::Course MyCourses::named(const sim::Course& course) const {
  const SavedCourse* saved = course.made ? library().find(course) : nullptr;
  return saved ? saved->course : course;
}

sim::CourseName MyCourses::unused_name() {
  constexpr int last_word = sim::CourseName::words - 1;
  const std::vector<SavedCourse> courses = library().list();
  sim::CourseName name;
  // With hundreds of courses, a name may have to repeat.
  for (int tries = 0; tries < 20; ++tries) {
    name = {random_.between(0, last_word), random_.between(0, last_word)};
    if (std::ranges::none_of(courses,
                             [&](const SavedCourse& each) { return replay::name_of(each.course) == name; }))
      break;
  }
  return name;
}

bool MyCourses::is_unsaved(const sim::Course& course) const {
  return save_.is_failing() && library().find(course) != nullptr &&
         profile_.stored_library().find(course) == nullptr;
}

void MyCourses::record_sent(const replay::Run& run) {
  if (!run.flaps.empty()) profile_.record_sent(run, host_.date);
  if (run.course.made && library().find(run.course)) library().keep(run.course, host_.date);
  outbox_.send(SaveWanted{});
}

void MyCourses::remove(const sim::Course& course) {
  if (const SavedCourse* saved = library().find(course)) removed_.push_back(*saved);
  library().remove(course);
  outbox_.send(SaveWanted{});
}

void MyCourses::undo_removal() {
  if (removed_.empty()) return;
  library().add(removed_.back());
  removed_.pop_back();
  outbox_.send(SaveWanted{});
}

const sim::Course* MyCourses::next_after(const sim::Course& course) const {
  const auto found = std::ranges::find(playlist_, course);
  return playlist_.end() - found > 1 ? &found[1] : nullptr;
}

}  // namespace wingbeat::game
