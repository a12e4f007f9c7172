// Watching a replay or the autopilot. A film has a stage of its own and never reaches the records.
#include "game/app.hpp"

namespace wingbeat::game {

bool App::accept(const replay::Reading& reading) {
  using enum replay::Fault;
  const replay::Fault fault = reading.fault;
  if (fault == none) return true;
  tell(fault == not_a_replay    ? &Texts::not_a_replay
       : fault == newer_version ? &Texts::newer_replay
       : fault == false_result  ? &Texts::false_replay
       : fault == too_long      ? &Texts::long_replay
       : fault == ambiguous     ? &Texts::several_replays
                                : &Texts::damaged_replay);
  // In flight the message would wait unseen.
  pause();
  return false;
}

replay::Fault App::watch(std::string_view text) {
  const replay::Reading reading = replay::verify(text);
  if (accept(reading)) start_film(reading.run, false);
  return reading.fault;
}

void App::start_film(const replay::Run& run, bool by_autopilot) {
  pause();
  const Screen from = model_.screen;
  if (from == Screen::intro)
    model_.screen_below = Screen::ready;
  else if (!model_.film && from != Screen::settings)
    model_.screen_below = from;
  model_.film = Film{Stage(run)};
  if (by_autopilot) model_.film->autopilot.emplace();
  go_to(Screen::watching);
}

void App::show_still(const replay::Run& run, std::int32_t tick) {
  if (!model_.film || model_.film->stage.run() != run)
    model_.film = Film{.stage = Stage(run), .paused = true};
  model_.film->stage.seek(tick);
  model_.film->paused = true;
  go_to(Screen::still);
}

void App::tick_film(Film& film) {
  const sim::World& world = film.stage.world();
  if (film.autopilot && !world.crash && film.autopilot->wants_flap(world)) film.stage.flap();
  if (film.stage.bird().settled()) pause();
}

void App::seek(int age) {
  if (!model_.film || model_.film->autopilot) return;
  Stage& stage = model_.film->stage;
  stage.seek(std::clamp(age, 0, stage.run().result.ticks));
  refresh();
}

void App::control_film(Film& film, Action action, int direction) {
  constexpr int seek_ticks = 5 * sim::ticks_per_second;
  constexpr int slowest = 50;
  constexpr int fastest = 200;
  const int now = film.stage.world().tick;
  if (action == Action::seek_back) seek(now - seek_ticks);
  if (action == Action::seek_forward) seek(now + seek_ticks);
  if (action == Action::playback_pause) {
    if (film.paused && film.stage.bird().settled()) seek(0);
    film.paused = !film.paused;
  }
  if (action == Action::playback_rate) {
    const int rate = direction > 0 ? film.rate * 2 : film.rate / 2;
    film.rate = rate > fastest ? slowest : rate < slowest ? fastest : rate;
  }
  refresh();
}

}  // namespace wingbeat::game
