#include "game/screens/buttons.hpp"

#include "game/screens/screens.hpp"

namespace wingbeat::game {

using assets::Icon;
using ui::Button;

Button if_free_to_leave(const Model& model, const Button& button) {
  return model.series.may_leave_course() ? button : Button{};
}

Button back_button(const Model& model, Icon icon) {
  return {model.tr("Back"), icon, [&model] { model.screens.pop(); }};
}

Button settings_button(const Model& model) {
  return {model.tr("Settings"), Icon::gear, [&model] { model.screens.push(settings_screen(model)); }};
}

Button sound_button(const Model& model) {
  const bool muted = model.host.muted;
  return {model.tr("Sound"), muted ? Icon::silent : Icon::sound,
          [&model] { model.preferences.toggle_mute(); }, muted ? model.tr("Off") : model.tr("On")};
}

Button fullscreen_button(const Model& model) {
  if (!model.host.can_fullscreen) return {};
  return {model.tr("Full screen"), Icon::fullscreen, [&model] { model.outbox.send(FullscreenToggled{}); }};
}

Button restart_button(const Model& model) {
  return {model.tr("Restart"), Icon::restart, [&model] { model.screens.top().restart(); }};
}

Button retry_button(const Model& model, const std::string& label, Icon icon) {
  return {label, icon, [&model] {
            const std::optional<int> day = model.series.daily_day();
            model.series.retry();
            if (day && day != model.series.daily_day())
              model.outbox.show_notice(model.tr("A new day: this is today's course."));
            go_home(model);
          }};
}

Button leave_race_button(const Model& model) {
  if (!model.series.racing()) return {};
  return {model.tr("Leave race"), Icon::close, [&model] {
            model.series.leave_race();
            if (!model.series.round().waiting()) model.series.retry();
            go_home(model);
          }};
}

Button map_button(const Model& model) {
  if (!model.series.journey_index()) return {};
  return if_free_to_leave(
      model, {model.tr("Map"), Icon::flag, [&model] { model.screens.push(journey_map_screen(model)); }});
}

Button course_button(const Model& model) {
  if (!model.series.course().made) return {};
  return {model.tr("This course"), Icon::flag,
          [&model] { model.screens.push(course_screen(model, model.series.course())); }};
}

Button next_in_list_button(const Model& model, const sim::Course& course) {
  const sim::Course* next = model.my_courses.next_after(course);
  if (!next) return {};
  return if_free_to_leave(model, {model.tr("Next course"), Icon::forward, [&model, following = *next] {
                                    model.screens.push(course_screen(model, following));
                                  }});
}

Button watch_button(const Model& model, const replay::Run& run, bool players_own) {
  return {model.tr("Watch"), Icon::eye,
          [&model, &run, players_own] { model.screens.push(replay_screen(model, run, players_own)); }};
}

Button share_button(const Model& model, const replay::Run& run) {
  if (run.result.score == 0) return {};
  return {model.tr("Share"), Icon::share, [&model, &run] { share(model, run); }};
}

}  // namespace wingbeat::game
