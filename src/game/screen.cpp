#include "game/screen.hpp"

#include "game/player_buttons.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {

using ui::Action;
using ui::Key;
using ui::Role;

std::string Screen::summary() const {
  // A small box shows less, but there is always room to speak.
  ui::Layout roomy;
  roomy.start(ui::fit({.size = {2 * ui::usual_scene.width, ui::usual_scene.height}}));
  lay_out(roomy);
  std::string words;
  for (const ui::Widget& widget : roomy.widgets()) {
    const Role role = widget.role;
    const bool spoken = role == Role::heading || role == Role::caption || role == Role::paragraph ||
                        role == Role::big_number || role == Role::player_card || role == Role::tag ||
                        role == Role::speech || role == Role::stars ||
                        (role == Role::medal && widget.value.empty());
    if (!spoken || widget.label.empty()) continue;
    if (!words.empty()) words += words.ends_with('!') || words.ends_with('.') ? " " : ". ";
    words += widget.spoken();
  }
  return words;
}

ui::Command Screen::command_for(const ui::Press& press) const {
  if (state() == State::menu) {
    const bool leaves = press.key == Key::escape || press.key == Key::cancel || press.key == Key::confirm;
    return {leaves ? Action::back : Action::none};
  }
  switch (press.key) {
    case Key::restart:
      return {Action::restart};
    case Key::pause:
      return {Action::pause};
    case Key::escape:
      return {state() == State::playing ? Action::pause : Action::none};
    case Key::next:
    case Key::previous:
      return {};
    default:
      const std::optional<int> player = player_of(press, round().players(), session.viewport.ui_size.width);
      return player ? ui::Command{Action::flap, *player} : ui::Command{};
  }
}

Transition Screen::handle(const ui::Command& command) {
  using enum Transition::Kind;
  switch (command.action) {
    case Action::back:
      return {pop};
    case Action::pause:
      if (state() != State::playing) break;
      return {replace, paused_screen(session, command.subject != unasked)};
    case Action::restart:
      session.series.restart();
      return go_home();
    case Action::retry: {
      const std::optional<int> day = session.series.daily_day();
      session.series.retry();
      if (day && day != session.series.daily_day()) session.outbox.show_notice(texts().new_day);
      return go_home();
    }
    case Action::next_course:
      session.series.next_course();
      return go_home();
    case Action::leave_race:
      session.series.leave_race();
      if (!round().waiting()) session.series.retry();
      return go_home();
    case Action::open_settings:
      return {push, settings_screen(session)};
    case Action::open_records:
      return {push, records_screen(session)};
    case Action::open_journey:
      return {push, journey_map_screen(session)};
    case Action::watch:
      return {push, replay_screen(session, round().run(), true)};
    case Action::share:
      return share(session, round().run());
    case Action::open_library:
      return {push, library_screen(session)};
    case Action::open_course:
      return {push, course_screen(session, session.series.course())};
    case Action::change_setting:
      session.preferences.step(static_cast<profile::Setting>(command.subject), command.value);
      session.series.renew();
      break;
    case Action::mute:
      session.host.muted = !session.host.muted;
      session.outbox.announce(std::string(texts().sound) + " " +
                              (session.host.muted ? texts().off : texts().on));
      break;
    case Action::fullscreen:
      session.outbox.send(FullscreenToggled{});
      break;
    default:
      break;
  }
  return {};
}

Transition Screen::tick() {
  session.series.round().step();
  return {};
}

// The attribute keeps the linker from copying this function's look-ups into its 200 callers.
[[gnu::used]] const text::Texts& Screen::texts() const { return session.preferences.texts(); }

const text::EditorTexts& Screen::editor_texts() const { return text::editor_texts(texts()); }

Transition Screen::go_home() const { return {Transition::Kind::reset, home_screen(session)}; }

Transition Screen::start_flying(bool counted_in) const {
  if (session.series.round().waiting()) session.series.start_round();
  return {Transition::Kind::replace, flying_screen(session, counted_in)};
}

bool is_new_challenge(const RoundSeries& series) {
  return series.just_opened() && series.round().flock().challenger();
}

bool is_new_course(const RoundSeries& series) {
  return series.just_opened() && series.course().made && !series.racing() && !is_new_challenge(series);
}

ScreenPtr home_screen(Session& session) {
  if (!session.series.round().solo()) return lobby_screen(session);
  if (is_new_course(session.series)) return course_intro_screen(session);
  return is_new_challenge(session.series) ? challenge_screen(session) : start_screen(session);
}

}  // namespace wingbeat::game
