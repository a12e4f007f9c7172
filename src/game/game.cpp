// Time, and the way from screen to screen.
#include "game/game.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>

#include "game/messages.hpp"
#include "game/race_list.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/course_proof.hpp"
#include "replay/course_code.hpp"
#include "ui/focus.hpp"

namespace wingbeat::game {
namespace {

using ui::Action;
using Kind = Transition::Kind;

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

}  // namespace

Game::Game(const HostConfig& config) : session_(config) {
  stack_.push_back({session_.host.intro ? intro_screen(session_) : home_screen(session_)});
  refresh();
}

void Game::advance(ui::Microseconds time) {
  const ui::Microseconds elapsed = clock_.elapse(time);
  // The player could not see or react during a stall, so it must not cost the round.
  if (elapsed > longest_frame && state() == State::playing) return pause();

  const ui::Microseconds span = std::min(elapsed, longest_frame);
  if (shows_notice() && session_.outbox.age_notice(span)) stale_ = true;
  top().age += span;
  clock_.run(span, holds_knob_ ? 0 : top().speed_percent());
  navigate(top().update());
  run_waiting_flap();
  while (top().speed_percent() > 0 && clock_.take_tick()) navigate(top().tick());
  if (stale_ || took_presses_ != takes_presses()) refresh();
  if (!animating()) clock_.rest();
}

void Game::navigate(Transition transition) {
  const Kind kind = transition.kind;
  if (kind == Kind::stay) return;
  stale_ = true;
  if (kind == Kind::refresh) return;

  if (kind == Kind::reset) stack_.clear();
  if (kind == Kind::pop || kind == Kind::replace) stack_.pop_back();
  if (kind != Kind::pop) stack_.push_back({std::move(transition.next)});
  guard_.screen_changed(clock_.now(), kind == Kind::pop ? 0 : top().input_delay());
  hovered_ = 0;
  release();
  entered_ = true;
}

void Game::run_waiting_flap() {
  if (state() != State::playing || top().speed_percent() == 0 || !round().flap_is_waiting()) return;
  // A round's time counts from the press that began it.
  if (round().world().tick == 0) clock_.make_tick_due();
  if (clock_.take_tick_early()) navigate(top().tick());
}

void Game::refresh() {
  navigate(top().update());
  run_waiting_flap();
  // The summary lays the screen out for a roomy picture, so the real layout must come after it.
  if (std::exchange(entered_, false)) {
    if (const std::string summary = top().summary(); !summary.empty()) session_.outbox.announce(summary);
  }
  lay_out();
  if (!animating()) clock_.rest();
}

void Game::lay_out() {
  std::swap(layout_, last_layout_);
  layout_.start(session_.viewport, stack_.back().page, session_.preferences.texts().more);
  top().has_focused_control = focused() != 0;
  top().lay_out(layout_);
  if (shows_notice()) layout_.notice(session_.outbox.notice());
  stale_ = false;

  const bool guard_changed = std::exchange(took_presses_, takes_presses()) != takes_presses();
  if (guard_changed || !std::ranges::equal(layout_.widgets(), last_layout_.widgets())) ++revision_;
  focus(focused());
}

/// Nothing may distract from a flight, so a notice waits for its end.
bool Game::shows_notice() const {
  return !session_.outbox.notice().empty() && state() != State::playing && state() != State::intro;
}

void Game::handle(const ui::Command& command) {
  if (command.action == Action::turn_page) ++stack_.back().page;
  navigate(top().handle(command));
  refresh();
}

void Game::pause() {
  // A game that has been left may never hear of the finger coming up.
  release();
  handle({Action::pause, unasked});
}

void Game::resume() { handle({Action::resume}); }

void Game::restart() { handle({Action::restart}); }

replay::Fault Game::open(std::string_view text) {
  if (!profile::find_saves(text).empty()) {
    load_records(text);
    return replay::Fault::none;
  }
  replay::CourseVerdict found = replay::decode_course(text);
  // A message may hold both a course and a run on it. The run says more.
  if (found.fault == replay::Fault::not_a_replay || !replay::find_replays(text).entries.empty())
    return race(text);
  if (found.fault == replay::Fault::none && !pilot::is_passable(found.course))
    found.fault = replay::Fault::impossible_course;
  if (found.fault != replay::Fault::none)
    refuse(message_for_course(found.fault, preferences().texts()));
  else if (!session_.series.choose_course(found.course, true))
    refuse(preferences().texts().course_is_fixed);
  else
    go_home();
  return found.fault;
}

replay::Fault Game::race(std::string_view text) {
  const RaceList list = read_race_list(text);
  if (list.fault != replay::Fault::none) {
    refuse(message_for(list.fault, preferences().texts()));
    return list.fault;
  }
  if (!list.bad_lines.empty())
    session_.outbox.show_notice(message_for_lines(list.bad_lines, preferences().texts()));
  race(list.runs);
  return list.fault;
}

void Game::race(std::span<const replay::Run> runs) {
  if (!session_.series.race(runs)) return refuse(preferences().texts().other_course);
  go_home();
}

void Game::go_home() {
  navigate({Kind::reset, home_screen(session_)});
  refresh();
}

void Game::leave_race() {
  session_.series.leave_race();
  refresh();
}

void Game::refuse(const char* reason) {
  session_.outbox.show_notice(reason);
  // In flight the notice would wait unseen.
  pause();
}

replay::Fault Game::watch(std::string_view text) {
  replay::Verdict verdict = replay::verify(text);
  if (verdict.fault == replay::Fault::none && !pilot::is_passable(verdict.run.course))
    verdict.fault = replay::Fault::impossible_course;
  if (verdict.fault == replay::Fault::none) {
    navigate(top().handle({Action::pause, unasked}));
    navigate(top().handle({Action::interrupt}));
    navigate({Kind::push, replay_screen(session_, verdict.run, false)});
    refresh();
  } else {
    refuse(message_for(verdict.fault, preferences().texts()));
  }
  return verdict.fault;
}

void Game::configure(const HostConfig& config) {
  const HostConfig before = session_.host;
  session_.host = config;
  session_.series.host_changed(before);
  refresh();
}

void Game::load_records(std::string_view text) {
  session_.save.load_records(text);
  // In flight the notice would wait unseen.
  pause();
  refresh();
}

void Game::notify(Notice notice, std::string_view file_name) {
  session_.outbox.show_notice(text::fill(message_for(notice, preferences().texts()), std::string(file_name)));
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
  present::Frame frame = frame_of(round(), view, layout_);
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
  top().decorate_frame(frame);
  return frame;
}

}  // namespace wingbeat::game
