// Time, and the way from screen to screen.
#include "game/game.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "game/messages.hpp"
#include "game/screens/screens.hpp"
#include "present/round/round_widgets.hpp"

namespace wingbeat::game {
namespace {

constexpr ui::Microseconds longest_frame = 200 * ui::millisecond;
constexpr ui::Microseconds entrance_time = 260 * ui::millisecond;
constexpr int score_pop_ticks = 28;

/// Device pixels to a pixel of the scene.
double scale_of(const ui::Viewport& viewport) {
  return 1.0 * viewport.window_rect.width / viewport.scene_size.width;
}

/// Whether a new height changes the scene's scale by enough to put a player off. That of a phone's address
/// bar, which is less than a quarter, does not.
bool upsets_a_flight(const ui::Display& before, const ui::Display& after) {
  const int height_change = std::abs(before.size.height - after.size.height);
  const bool address_bar = after.touch && before.size.width == after.size.width &&
                           height_change <= std::max(before.size.height, after.size.height) / 4;
  if (height_change == 0 || address_bar) return false;
  const auto css_scale = [](const ui::Display& display) {
    return scale_of(ui::fit(display)) / std::max(display.density, 1);
  };
  return std::abs(css_scale(after) / css_scale(before) - 1) > 0.06;
}

/// Moves the frame's view as far as its panel has come in.
void move_towards(const ui::CloseUp& close_up, present::Frame& frame) {
  const auto towards = [&](int& value, int goal) {
    value += (goal - value) * frame.motion.entrance / fraction_one;
  };
  const int camera = frame.scene.camera;
  towards(frame.scene.camera, close_up.camera);
  frame.scene.travelled += frame.scene.camera - camera;
  towards(frame.framing.scene_size.width, close_up.framing.scene_size.width);
  towards(frame.framing.scene_size.height, close_up.framing.scene_size.height);
  towards(frame.framing.bar_rows, close_up.framing.bar_rows);
  towards(frame.framing.lift, close_up.framing.lift);
}

}  // namespace

Game::Game(const HostConfig& config) : session_(config) {
  session_.screens.push(config.intro ? intro_screen(session_.model) : home_screen(session_.model));
  // The first screen guards against no earlier press, and is not announced.
  session_.screens.take_change();
  refresh();
}

void Game::advance(ui::Microseconds time) {
  const ui::Microseconds elapsed = clock_.elapse(time);
  guard_.follow(clock_.now(), flying());
  // The player could not see or react during a stall, so it must not cost the round.
  if (elapsed > longest_frame && state() == State::playing) return pause();

  if (checks_.busy()) work_on_checks();
  if (awaits_check()) return;

  const ui::Microseconds span = std::min(elapsed, longest_frame);
  if (shows_notice() && session_.outbox.age_notice(span)) stale_ = true;
  top().age += span;
  clock_.run(span, held_slider_ != 0 ? 0 : top().speed_percent());
  top().update();
  follow_screens();
  run_waiting_flap();
  while (top().speed_percent() > 0 && clock_.take_tick()) {
    top().tick();
    follow_screens();
  }
  if (stale_ || shown_waiting_ != guard_.waiting()) refresh();
  if (!animating()) clock_.rest();
}

bool Game::flying() const { return state() == State::playing && (round().in_flight() || round().waiting()); }

void Game::follow_screens() {
  using enum ScreenStack::Change;
  const ScreenStack::Change change = session_.screens.take_change();
  guard_.follow(clock_.now(), flying());
  if (state() != State::playing) bird_shift_ = 0;
  if (change == none) return;
  stale_ = true;
  if (change == contents) return;
  guard_.screen_changed(state() == State::playing || state() == State::paused || state() == State::over);
  session_.outbox.drop_seen_notice();
  hovered_ = held_slider_ = 0;
  touching_.clear();
  entered_ = true;
}

void Game::run_waiting_flap() {
  if (state() != State::playing || top().speed_percent() == 0 || !round().flap_is_waiting()) return;
  // A round's time counts from the press that began it.
  if (round().world().tick == 0) clock_.make_tick_due();
  if (clock_.take_tick_early()) top().tick();
  follow_screens();
}

void Game::refresh() {
  session_.tr = session_.preferences.language();
  follow_screens();
  top().update();
  follow_screens();
  run_waiting_flap();
  if (std::exchange(entered_, false)) {
    if (const std::string summary = top().summary(); !summary.empty()) session_.outbox.announce(summary);
    ++revision_;
  }
  lay_out();
  if (!animating()) clock_.rest();
}

void Game::lay_out() {
  Screen& screen = top();
  const text::Language& tr = session_.tr;
  ui::Layout layout(session_.viewport, screen.page,
                    {tr("More"), assets::Icon::right, [&screen] { ++screen.page; }});
  screen.lay_out(layout);
  if (awaits_check())
    layout.notice(tr("Checking the course"));
  else if (shows_notice())
    layout.notice(session_.outbox.notice());
  shown_waiting_ = guard_.waiting();
  layout.mark_waiting(shown_waiting_.main_action, shown_waiting_.side_buttons);
  stale_ = false;

  const bool focus_changed = std::exchange(shown_focus_, focused()) != focused();
  if (focus_changed || !std::ranges::equal(layout.widgets(), widgets())) ++revision_;
  screen.laid_out = std::move(layout);
  focus(focused());
}

/// Nothing may distract from a flight, so a notice waits for its end.
bool Game::shows_notice() const {
  return !session_.outbox.notice().empty() && state() != State::playing && state() != State::intro;
}

void Game::pause() {
  // A game that has been left may never hear of the finger coming up.
  release_all();
  top().pause();
  refresh();
}

void Game::resume() {
  top().resume();
  refresh();
}

void Game::restart() {
  release_all();
  top().restart();
  refresh();
}

void Game::request_course(std::optional<CourseRequest> request) {
  session_.series.request(std::move(request));
  refresh();
}

void Game::configure(const HostConfig& config) {
  const bool could_leave_course = session_.series.may_leave_course();
  const HostConfig before = session_.host;
  session_.host = config;
  session_.series.host_changed(before);
  // A menu that is open may lead off a course that has just been fixed.
  while (could_leave_course && !session_.series.may_leave_course() && menus() > 0) session_.screens.pop();
  refresh();
}

void Game::notify(Notice notice, std::string_view file_name) {
  session_.outbox.show_notice(message_for(notice, file_name, session_.tr));
  refresh();
}

void Game::show_translation(const text::Preview& preview) {
  if (preview.language) session_.preferences.preview(*preview.language);
  session_.outbox.show_notice(preview.report);
  // In flight the notice would wait unseen.
  pause();
}

profile::SaveStep Game::sync_save(std::string_view stored) {
  profile::SaveStep step = session_.save.merge(stored);
  session_.series.renew();
  refresh();
  return step;
}

void Game::finish_save(bool succeeded) {
  session_.save.finish(succeeded);
  refresh();
}

std::string Game::pause_for_closing() {
  session_.profile.set_closing(true);
  pause();
  session_.profile.set_closing(false);
  return session_.profile.parting_note();
}

void Game::resize(const ui::Display& display, int moved) {
  const ui::Display before = std::exchange(display_, display);
  const ui::Viewport old = std::exchange(session_.viewport, ui::fit(display));
  if (state() == State::playing) {
    const int width = viewport().scene_size.width;
    const double bird_x = (ui::bird_column(old.scene_size.width) + bird_shift_) * scale_of(old) *
                          display.density / std::max(before.density, 1);
    const int column = static_cast<int>(std::lround((bird_x - moved) / scale_of(viewport())));
    // The bird must stay whole, with at least half of the picture ahead of it.
    const int kept = std::clamp(column, assets::bird_size / 2, std::min(width / 2, ui::view_behind));
    bird_shift_ = kept - ui::bird_column(width);
    if (std::abs(kept - column) > assets::bird_size / 2 || upsets_a_flight(before, display)) pause();
  }
  refresh();
}

bool Game::animating() const { return top().animating() || checks_.busy() || shown_waiting_.side_buttons; }

present::Frame Game::frame() const {
  const ui::Viewport& viewport = session_.viewport;
  const present::View view{
      .scene_width = viewport.scene_size.width,
      .fraction = state() == State::watching && !animating() ? fraction_one : clock_.fraction(),
      .look = session_.preferences.look(),
      // Below it a panel would hide it.
      .crashed_bird_drops = state() == State::watching || ui::has_room_beside_bird(viewport)};
  present::Frame frame = present::frame_of(round(), view, top().laid_out);
  frame.revision = revision_;
  frame.focused = focused();
  frame.hovered = hovered_;
  frame.scene.camera -= bird_shift_;
  frame.scene.travelled -= bird_shift_;
  if (!view.look.reduced_motion) {
    if (animating()) frame.motion.entrance = ease_out(top().age, entrance_time);
    const int since_point = std::min(round().since_point().value_or(score_pop_ticks), score_pop_ticks);
    frame.motion.score_pop = fraction_one - since_point * fraction_one / score_pop_ticks;
  }
  frame.framing.lift = frame.framing.lift * frame.motion.entrance / fraction_one;
  if (const auto& close_up = top().laid_out.close_up) move_towards(*close_up, frame);
  top().decorate_frame(frame);
  return frame;
}

}  // namespace wingbeat::game
