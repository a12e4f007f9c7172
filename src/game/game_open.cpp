// Opens what is pasted, dropped or linked to: courses, replays and records files.
#include <utility>

#include "game/game.hpp"
#include "game/messages.hpp"
#include "game/race_list.hpp"
#include "game/screens/screens.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::game {

replay::Fault Game::open(std::string_view text) {
  if (!profile::find_saves(text).empty()) {
    load_records(text);
    return replay::Fault::none;
  }
  if (open_course_list(text)) return replay::Fault::none;
  const text::Language& tr = session_.tr;
  replay::CourseVerdict found = replay::decode_course(text);
  // A message may hold both a course and a run on it. The run says more.
  if (found.fault == replay::Fault::no_code || !replay::find_replays(text).entries.empty()) return race(text);
  if (found.fault == replay::Fault::none && !admits(found.course))
    found.fault = replay::Fault::impossible_course;
  if (found.fault != replay::Fault::none)
    refuse(message_for_course(found.fault, session_.tr));
  else if (!session_.series.choose_course(found.course, true))
    refuse(tr("This page keeps to its own course."));
  else
    go_home(session_.model);
  refresh();
  return found.fault;
}

bool Game::open_course_list(std::string_view text) {
  replay::CourseList list = replay::find_courses(text);
  const bool several = !list.courses.empty() && list.courses.size() + list.faults.size() > 1;
  // A flock stays a race, though a run of another course has strayed into it.
  if (!several || read_race_list(text).runs.size() > 1) return false;
  const text::Language& tr = session_.tr;
  if (!session_.series.may_leave_course()) {
    refuse(tr("This page keeps to its own course."));
    return true;
  }
  pause();
  if (state() == State::intro) go_home(session_.model);
  session_.screens.push(received_list_screen(session_.model, std::move(list.courses)));
  if (!list.faults.empty())
    session_.outbox.show_notice(tr("Some of the courses cannot be read, and are left out."));
  refresh();
  return true;
}

replay::Fault Game::race(std::string_view text) {
  RaceList list = read_race_list(text);
  if (list.fault == replay::Fault::none && !admits(list.runs.front().course))
    list.fault = replay::Fault::impossible_course;
  if (list.fault != replay::Fault::none) {
    refuse(message_for(list.fault, session_.tr));
    return list.fault;
  }
  const std::string left_out = message_for_lines(list.bad_lines, list.lines_of_other_courses, session_.tr);
  if (!left_out.empty()) session_.outbox.show_notice(left_out);
  race(list.runs);
  return list.fault;
}

void Game::race(std::span<const replay::Run> runs) {
  const text::Language& tr = session_.tr;
  if (!session_.series.race(runs)) return refuse(tr("That replay is of another course."));
  go_home(session_.model);
  refresh();
}

void Game::leave_race() {
  session_.series.leave_race();
  refresh();
}

void Game::refuse(const std::string& reason) {
  session_.outbox.show_notice(reason);
  // In flight the notice would wait unseen.
  pause();
}

replay::Fault Game::watch(std::string_view text) {
  replay::Verdict verdict = replay::verify(text);
  if (verdict.fault == replay::Fault::none && !admits(verdict.run.course))
    verdict.fault = replay::Fault::impossible_course;
  if (verdict.fault == replay::Fault::none) {
    release_all();
    top().pause();
    if (state() == State::intro) go_home(session_.model);
    if (state() == State::watching) session_.screens.pop();
    session_.screens.push(replay_screen(session_.model, verdict.run, false));
    refresh();
  } else {
    refuse(message_for(verdict.fault, session_.tr));
  }
  return verdict.fault;
}

void Game::load_records(std::string_view text) {
  session_.save.load_records(text);
  // In flight the notice would wait unseen.
  pause();
  refresh();
}

void Game::work_on_checks() {
  const bool awaited = awaits_check();
  const std::optional<sim::Course> impossible = checks_.work();
  if (impossible) {
    const bool on_show = course() == *impossible;
    session_.series.abandon(*impossible);
    if (on_show && state() == State::watching)
      session_.screens.pop();
    else if (on_show)
      go_home(session_.model);
    session_.outbox.show_notice(message_for_course(replay::Fault::impossible_course, session_.tr));
  }
  if (impossible || awaited != awaits_check()) refresh();
}

}  // namespace wingbeat::game
