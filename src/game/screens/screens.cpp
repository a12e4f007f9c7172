#include "game/screens/screens.hpp"

namespace wingbeat::game {

Home home_of(const RoundSeries& series) {
  if (!series.round().solo()) return Home::lobby;
  if (!series.just_opened()) return Home::start;
  if (series.round().flock().challenger()) return Home::challenge;
  return series.course().made && !series.racing() ? Home::course_intro : Home::start;
}

ScreenPtr home_screen(const Model& model) {
  const Home home = home_of(model.series);
  if (home == Home::lobby) return lobby_screen(model);
  if (home == Home::challenge) return challenge_screen(model);
  return home == Home::course_intro ? course_intro_screen(model) : start_screen(model);
}

void go_home(const Model& model) { model.screens.reset(home_screen(model)); }

void go_to_course(const Model& model, const sim::Course& course) {
  if (model.series.choose_course(course)) go_home(model);
}

void start_practice(const Model& model, pilot::Coach& coach) {
  coach.finish();
  model.series.practise(pilot::practice_for(model.series.round().run(), coach.advice()));
  model.screens.replace(count_in_screen(model));
}

}  // namespace wingbeat::game
