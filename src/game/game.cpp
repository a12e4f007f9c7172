// Time, and the way from screen to screen.
#include "game/game.hpp"

#include <cstdlib>
#include <utility>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "ui/focus.hpp"

namespace wingbeat::game {
namespace {

using ui::Action;
using Kind = Transition::Kind;

constexpr ui::Microseconds longest_frame = 200 * ui::millisecond;
constexpr ui::Microseconds entrance_time = 260 * ui::millisecond;
constexpr int score_pop_ticks = 28;

/// A phone's address bar slides in and out by itself, and changes only the height, by less than a quarter.
bool upsets_a_flight(ui::Display before, ui::Display after) {
  const int leeway = after.touch ? std::max(before.size.height, after.size.height) / 4 : 0;
  return before.size.width != after.size.width || std::abs(before.size.height - after.size.height) > leeway;
}

}  // namespace

Game::Game(const Options& options) : session_(options) {
  stack_.push_back({options.intro ? intro_screen(session_) : home_screen(session_)});
  settle();
}

void Game::advance(ui::Microseconds time) {
  const ui::Microseconds elapsed = clock_.elapse(time);
  // The player could not see or react during a stall, so it must not cost the round.
  if (elapsed > longest_frame && state() == State::playing) return pause();

  const ui::Microseconds span = std::min(elapsed, longest_frame);
  if (shows_notice() && session_.outbox.age_notice(span)) stale_ = true;
  top().age += span;
  clock_.run(span, holds_knob_ ? 0 : top().pace());
  follow(top().update());
  while (top().pace() > 0 && clock_.take_tick()) follow(top().tick());
  if (stale_ || took_presses_ != takes_presses()) settle();
  if (!animating()) clock_.rest();
}

void Game::follow(Transition transition) {
  for (; transition.kind != Kind::stay; transition = top().tick()) {
    const Kind kind = transition.kind;
    stale_ = true;
    if (kind == Kind::refresh) return;
    if (kind != Kind::tick_now) {
      if (kind == Kind::reset) stack_.clear();
      if (kind == Kind::pop || kind == Kind::replace) stack_.pop_back();
      if (kind != Kind::pop) stack_.push_back({std::move(transition.next)});
      guard_.screen_changed(clock_.now(), kind == Kind::pop ? 0 : top().reading_time());
      hovered_ = 0;
      release();
      entered_ = true;
      if (!round_is_starting()) return;
      // A round's time counts from the press that began it.
      clock_.make_tick_due();
    }
    if (!clock_.take_tick_early()) return;
  }
}

bool Game::round_is_starting() const {
  return round().in_flight() && round().world().tick == 0 && state() == State::playing;
}

void Game::settle() {
  follow(top().update());
  lay_out();
  if (std::exchange(entered_, false)) {
    if (const std::string summary = top().summary(); !summary.empty()) session_.outbox.announce(summary);
  }
  if (!animating()) clock_.rest();
}

void Game::lay_out() {
  std::swap(layout_, last_layout_);
  layout_.start(session_.viewport, stack_.back().page, session_.texts().more);
  top().lay_out(layout_);
  if (shows_notice()) layout_.note(ui::Role::notice, session_.outbox.notice());
  stale_ = false;

  const bool guard_changed = std::exchange(took_presses_, takes_presses()) != takes_presses();
  if (guard_changed || !std::ranges::equal(layout_.widgets(), last_layout_.widgets())) ++revision_;
  focus(focused());
}

/// Nothing may distract from a flight, so a notice waits for its end.
bool Game::shows_notice() const {
  return !session_.outbox.notice().empty() && state() != State::playing && state() != State::intro;
}

void Game::obey(ui::Command command) {
  if (command.action == Action::turn_page) ++stack_.back().page;
  follow(top().obey(command));
  settle();
}

void Game::pause() {
  // A game that has been left may never hear of the finger coming up.
  release();
  obey({Action::pause, unasked});
}

void Game::resume() { obey({Action::resume}); }

void Game::restart() { obey({Action::restart}); }

replay::Fault Game::race(std::string_view text) {
  const Guests guests = read_guests(text);
  if (guests.fault == replay::Fault::none)
    race(guests.runs);
  else
    refuse(guests.fault);
  return guests.fault;
}

void Game::race(std::span<const replay::Run> runs) {
  if (!session_.race(runs)) return pause();
  follow({Kind::reset, home_screen(session_)});
  settle();
}

void Game::refuse(replay::Fault fault) {
  session_.refuse(fault);
  // In flight the notice would wait unseen.
  pause();
}

replay::Fault Game::watch(std::string_view text) {
  const replay::Reading reading = replay::verify(text);
  if (reading.fault == replay::Fault::none) {
    follow(top().obey({Action::pause, unasked}));
    follow(top().obey({Action::give_way}));
    follow({Kind::push, replay_screen(session_, reading.run, false)});
    settle();
  } else {
    refuse(reading.fault);
  }
  return reading.fault;
}

void Game::resize(ui::Display display) {
  session_.set_display(display);
  if (upsets_a_flight(std::exchange(display_, display), display) && state() == State::playing) pause();
  settle();
}

bool Game::animating() const { return top().animating() || !takes_presses(); }

present::Frame Game::frame() const {
  const ui::Viewport& viewport = session_.viewport;
  const View view{.scene_width = viewport.scene.width,
                  .fraction = state() == State::watching && !animating() ? fraction_one : clock_.fraction(),
                  .look = session_.look(),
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
  top().dress(frame);
  return frame;
}

}  // namespace wingbeat::game
