// Time, and the way from screen to screen.
#include "game/app.hpp"

#include "base/fraction.hpp"
#include "game/sheet.hpp"

namespace wingbeat::game {
namespace {

constexpr Microseconds longest_frame = 200 * millisecond;
constexpr Microseconds intro_time = 1400 * millisecond;
constexpr Microseconds crashed_time = 500 * millisecond;
constexpr Microseconds entrance_time = 260 * millisecond;
constexpr Microseconds message_time = 4500 * millisecond;
constexpr int score_pop_ticks = 28;

}  // namespace

App::App(const Options& options) : series_seed_(options.seed.value_or(seed_from(options.entropy))) {
  model_.device = options.device;
  model_.can_fullscreen = options.can_fullscreen;
  model_.today = options.today;
  widgets_.reserve(32);
  events_.reserve(16);
  ready(options.daily ? daily_seed(options.today) : series_seed_, options.daily);
  if (options.intro) go_to(Screen::intro);
}

void App::go_to(Screen screen) {
  if (screen != Screen::watching && screen != Screen::still) model_.film.reset();
  model_.screen = screen;
  model_.screen_age = 0;
  focused_ = hovered_ = Action::none;
  refresh();
}

void App::refresh() {
  lay_out(model_, widgets_);
  if (!control(focused_)) focused_ = Action::none;
  ++revision_;
  if (!animating()) clock_.rest();
}

void App::emit(Event::Kind kind, int value) { events_.push_back({kind, value}); }

std::optional<Event> App::next_event() {
  if (events_.empty()) return std::nullopt;
  const Event event = events_.front();
  events_.erase(events_.begin());
  return event;
}

void App::announce(std::string_view text) {
  announcement_ = text;
  emit(Event::Kind::announce);
}

void App::tell(Texts::Text Texts::* message) {
  model_.message = {message, message_time};
  announce(model_.texts().*message);
  refresh();
}

bool App::animating() const {
  const Screen screen = model_.screen == Screen::settings ? model_.screen_below : model_.screen;
  return screen != Screen::paused && !(model_.film && model_.film->paused);
}

void App::advance(Microseconds time) {
  if (!animating()) return;
  const Microseconds elapsed = clock_.elapse(time);
  // The player could not see or react during a stall, so it must not cost the round.
  if (elapsed > longest_frame && (model_.screen == Screen::playing || model_.screen == Screen::count_in)) {
    pause();
    return;
  }
  const Microseconds span = std::min(elapsed, longest_frame);
  clock_.run(span, clock_percent());
  run_timers(span);
  while (animating() && clock_.take_tick()) tick();
}

int App::clock_percent() const {
  if (model_.screen == Screen::count_in) return 0;
  const int speed = model_.shown().in_flight() ? model_.shown().run().speed : replay::full_speed;
  return model_.film ? speed * model_.film->rate / 100 : speed;
}

void App::run_timers(Microseconds elapsed) {
  if (model_.shows_message()) {
    model_.message.left -= elapsed;
    if (model_.message.left <= 0) refresh();
  }
  const int count = model_.count();
  model_.screen_age += elapsed;
  if (model_.screen == Screen::intro && model_.screen_age >= intro_time) go_to(Screen::ready);
  if (model_.screen == Screen::crashed && model_.screen_age >= crashed_time) finish_round();
  if (model_.screen != Screen::count_in || model_.count() == count) return;
  play(Cue::button);
  if (model_.count() == 0)
    go_to(Screen::playing);
  else
    refresh();
}

void App::tick() {
  if (!model_.film && model_.screen == Screen::count_in) return;
  Stage& stage = model_.film ? model_.film->stage : model_.stage;
  if (model_.film) tick_film(*model_.film);
  const bool flying = !stage.world().crash;
  const bool ghost_beaten = stage.ghost_beaten();
  const int score = stage.world().score;

  if (stage.step()) play(Cue::flap);
  if (stage.world().score != score) {
    play(stage.ghost_beaten() == ghost_beaten ? Cue::point : Cue::medal);
    if (!model_.film) emit(Event::Kind::score, stage.world().score);
    refresh();
  }
  if (!flying || !stage.world().crash) return;
  play(Cue::crash);
  if (model_.film) return;
  last_run_ = stage.run();
  record(last_run_);
  go_to(Screen::crashed);
}

void App::pause() {
  if (model_.screen == Screen::crashed) finish_round();
  if (model_.screen == Screen::playing || model_.screen == Screen::count_in) {
    go_to(Screen::paused);
    announce(model_.texts().paused);
  }
  if (model_.film && !model_.film->paused) control_film(*model_.film, Action::playback_pause, 1);
}

void App::resume() {
  if (model_.screen == Screen::paused) go_to(Screen::count_in);
  if (model_.screen == Screen::watching && model_.film && model_.film->paused)
    control_film(*model_.film, Action::playback_pause, 1);
}

State App::state() const {
  switch (model_.screen) {
    case Screen::intro:
      return State::intro;
    case Screen::ready:
      return State::ready;
    case Screen::playing:
    case Screen::count_in:
    case Screen::crashed:
      return State::playing;
    case Screen::paused:
      return State::paused;
    case Screen::over:
      return State::over;
    case Screen::settings:
    case Screen::records:
      return State::menu;
    default:
      return State::watching;
  }
}

Scene App::scene() const {
  const int fraction = model_.film && model_.film->paused ? fraction_one : clock_.fraction();
  Scene scene = model_.shown().scene(fraction, model_.size.width, model_.look());
  if (model_.screen == Screen::intro && !scene.look.reduced_motion) {
    const int way = bird_column(model_.size.width) + assets::bird_size;
    scene.bird.centre.x -= way * (fraction_one - ease_out(model_.screen_age, intro_time)) / fraction_one;
  }
  return scene;
}

Motion App::motion() const {
  const Stage& stage = model_.shown();
  Motion motion{.hovered = hovered_};
  if (model_.film && !model_.film->autopilot)
    motion.progress =
        static_cast<int>(std::int64_t{stage.world().tick} * fraction_one / stage.run().result.ticks);
  if (model_.look().reduced_motion) return motion;
  if (model_.screen == Screen::intro)
    motion.entrance = ease_out(model_.screen_age, intro_time * 2 / 3);
  else if (animating() && (state() == State::over || state() == State::menu))
    motion.entrance = ease_out(model_.screen_age, entrance_time);
  const int since_point = stage.since_point().value_or(score_pop_ticks);
  motion.score_pop = std::max(0, fraction_one - since_point * fraction_one / score_pop_ticks);
  return motion;
}

}  // namespace wingbeat::game
