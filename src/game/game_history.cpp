// What a browser's Back and Reload ask of the game.
#include "game/game.hpp"
#include "game/screens/courses/courses.hpp"
#include "game/screens/screens.hpp"
#include "sim/journey.hpp"

namespace wingbeat::game {

bool Game::came_by_map() const {
  const RoundSeries& series = session_.series;
  return series.journey_index() && series.may_leave_course() && !series.racing();
}

int Game::steps_back() const {
  const State lowest = session_.screens.at(0).state();
  if (lowest == State::intro || lowest == State::ready) return menus();
  return menus() + (lowest == State::playing ? 2 : 1) + (came_by_map() ? 1 : 0);
}

void Game::back() {
  release_all();
  if (state() == State::playing) {
    top().pause();
  } else if (menus() > 0) {
    session_.screens.pop();
  } else if (steps_back() > 0) {
    top().restart();
    if (came_by_map()) session_.screens.push(journey_map_screen(session_.model));
  }
  refresh();
}

Bookmark Game::bookmark() const {
  Bookmark mark;
  if (came_by_map()) mark.journey = session_.series.course();
  for (int depth = 0; depth < session_.screens.size(); ++depth) {
    if (const sim::Course* edited = session_.screens.at(depth).edited_course()) mark.edited = *edited;
  }
  return mark;
}

void Game::return_to(const Bookmark& mark) {
  const Model& model = session_.model;
  if (mark.journey && sim::find_in_journey(*mark.journey)) go_to_course(model, *mark.journey);
  if (mark.edited && model.series.may_leave_course()) {
    const profile::SavedCourse* saved = model.profile.library().find(*mark.edited);
    go_home(model);
    model.screens.push(saved ? editor_screen_for(model, *saved) : editor_screen(model, *mark.edited));
  }
  refresh();
}

}  // namespace wingbeat::game
