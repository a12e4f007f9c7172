// Time, and the way from screen to screen.
#include "game/game.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>

#include "game/messages.hpp"
#include "game/race_list.hpp"
#include "game/screens/screens.hpp"
#include "pilot/course_proof.hpp"
#include "present/round/round_widgets.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::game {
namespace {

constexpr ui::Microseconds longest_frame = 200 * ui::millisecond;
constexpr ui::Microseconds entrance_time = 260 * ui::millisecond;
constexpr int score_pop_ticks = 28;

/// Whether the bird jumps or the scene changes its scale by enough to put a player off. A few pixels do not,
/// nor does a phone's address bar, which changes only the height, by less than a quarter.
bool upsets_a_flight(const ui::Display& before, const ui::Display& after) {
  const int height_change = std::abs(before.size.height - after.size.height);
  const bool address_bar = after.touch && before.size.width == after.size.width &&
                           height_change <= std::max(before.size.height, after.size.height) / 4;
  if (address_bar) return false;
  struct View {
    double scale;  // CSS pixels to a pixel of the scene.
    double bird_x;
  };
  const auto view_of = [](const ui::Display& display) {
    const ui::Viewport viewport = ui::fit(display);
    const double scale =
        100.0 * viewport.window_rect.width / viewport.scene_size.width / std::max(display.density, 1);
    return View{scale, ui::bird_column(viewport.scene_size.width) * scale};
  };
  const View from = view_of(before);
  const View to = view_of(after);
  return std::abs(to.scale / from.scale - 1) > 0.06 || std::abs(to.bird_x - from.bird_x) > 16;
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
  // The player could not see or react during a stall, so it must not cost the round.
  if (elapsed > longest_frame && state() == State::playing) return pause();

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
  if (stale_ || took_presses_ != takes_presses()) refresh();
  if (!animating()) clock_.rest();
}

void Game::follow_screens() {
  using enum ScreenStack::Change;
  const ScreenStack::Change change = session_.screens.take_change();
  if (change == none) return;
  stale_ = true;
  if (change == contents) return;
  guard_.screen_changed(clock_.now(), change == returned ? 0 : top().input_delay());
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
  if (shows_notice()) layout.notice(session_.outbox.notice());
  stale_ = false;

  const bool guard_changed = std::exchange(took_presses_, takes_presses()) != takes_presses();
  const bool focus_changed = std::exchange(shown_focus_, focused()) != focused();
  if (guard_changed || focus_changed || !std::ranges::equal(layout.widgets(), widgets())) ++revision_;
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
  top().pause(PauseCause::interruption);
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

void Game::back() {
  release_all();
  if (menus() > 0) session_.screens.pop();
  refresh();
}

void Game::request_course(std::optional<CourseRequest> request) {
  session_.series.request(std::move(request));
  refresh();
}

replay::Fault Game::open(std::string_view text) {
  if (!profile::find_saves(text).empty()) {
    load_records(text);
    return replay::Fault::none;
  }
  const text::Language& tr = session_.tr;
  replay::CourseVerdict found = replay::decode_course(text);
  // A message may hold both a course and a run on it. The run says more.
  if (found.fault == replay::Fault::not_a_replay || !replay::find_replays(text).entries.empty())
    return race(text);
  if (found.fault == replay::Fault::none && !pilot::is_passable(found.course))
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

replay::Fault Game::race(std::string_view text) {
  const RaceList list = read_race_list(text);
  if (list.fault != replay::Fault::none) {
    refuse(message_for(list.fault, session_.tr));
    return list.fault;
  }
  if (!list.bad_lines.empty()) session_.outbox.show_notice(message_for_lines(list.bad_lines, session_.tr));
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
  if (verdict.fault == replay::Fault::none && !pilot::is_passable(verdict.run.course))
    verdict.fault = replay::Fault::impossible_course;
  if (verdict.fault == replay::Fault::none) {
    release_all();
    top().pause(PauseCause::interruption);
    if (state() == State::intro) go_home(session_.model);
    if (state() == State::watching) session_.screens.pop();
    session_.screens.push(replay_screen(session_.model, verdict.run, false));
    refresh();
  } else {
    refuse(message_for(verdict.fault, session_.tr));
  }
  return verdict.fault;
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

void Game::load_records(std::string_view text) {
  session_.save.load_records(text);
  // In flight the notice would wait unseen.
  pause();
  refresh();
}

void Game::notify(Notice notice, std::string_view file_name) {
  session_.outbox.show_notice(message_for(notice, file_name, session_.tr));
  refresh();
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

void Game::resize(const ui::Display& display) {
  session_.viewport = ui::fit(display);
  if (upsets_a_flight(std::exchange(display_, display), display) && state() == State::playing) pause();
  refresh();
}

bool Game::animating() const { return top().animating() || !takes_presses(); }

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
  frame.takes_presses = took_presses_;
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
