#include "desktop/shell.hpp"

#include <chrono>
#include <thread>

#include "desktop/system.hpp"

namespace wingbeat::desktop {

Shell::Shell(game::App& app, bool fullscreen) : app_(app), window_(fullscreen), saver_(app, data_folder()) {
  app_.set_system_languages(system_languages());
  app_.resize(window_.fit());
  saver_.flush();
}

void Shell::run() {
  using std::chrono::steady_clock;
  const auto opened = steady_clock::now();
  while (!closed_) {
    const auto start = steady_clock::now();
    frame(std::chrono::duration_cast<std::chrono::microseconds>(start - opened).count());
    // With vsync this time has already passed. It is a little short so that it never costs a refresh.
    std::this_thread::sleep_until(start + window_.refresh_period() * 15 / 16);
    // With a joystick plugged in, SDL's wait would poll every millisecond: more often than frames do.
    const bool idle = !moving_ && !saver_.busy() && SDL_NumJoysticks() <= 0;
    // Now and then it wakes, for a new gamepad or a new date.
    if (idle && !closed_) SDL_WaitEventTimeout(nullptr, 1000);
  }
  app_.restart();  // This records a round that is under way.
  saver_.flush();
}

bool Shell::frame(ui::Microseconds now) {
  // SDL stamps an event when it is polled, not when it happened. So input counts from the last frame, which
  // shows it soonest, unless the game has been asleep since then.
  if (!moving_) app_.advance(time_ = now);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  app_.advance(time_ = now);

  if (const int day = today(); day != today_) {
    app_.set_today(today_ = day);
    stale_ = true;
  }
  if (const Size picture = window_.fit(); picture != app_.size()) {
    app_.resize(picture);
    stale_ = true;
  }
  mixer_.set_volume(app_.volume());
  while (const auto event = app_.next_event()) obey(*event);
  if (saver_.update()) stale_ = true;

  const bool draw = window_.visible() && (stale_ || moving_ || app_.animating());
  if (draw) window_.show(painter_.paint(app_.frame()));
  stale_ = !window_.visible();
  moving_ = window_.visible() && app_.animating();
  return draw;
}

void Shell::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT:
      closed_ = true;
      break;
    case SDL_WINDOWEVENT:
      handle(event.window);
      break;
    case SDL_RENDER_DEVICE_RESET:
      window_.forget_texture();
      stale_ = true;
      break;
    case SDL_LOCALECHANGED:
      app_.set_system_languages(system_languages());
      stale_ = true;
      break;
    default:
      if (input_.handle(event, time_)) stale_ = true;
  }
}

void Shell::handle(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
      app_.pause();
      break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
      saver_.request();  // Another window may have set a record.
      break;
    case SDL_WINDOWEVENT_LEAVE:
      app_.hover(std::nullopt);
      break;
    default:
      break;
  }
  stale_ = true;
}

void Shell::obey(const game::Event& event) {
  using Kind = game::Event::Kind;
  switch (event.kind) {
    case Kind::sound:
      mixer_.play(static_cast<present::Cue>(event.value));
      break;
    case Kind::save:
      saver_.request();
      break;
    case Kind::share: {
      const bool copied = SDL_SetClipboardText(app_.share_text().c_str()) == 0;
      app_.notify(copied ? game::Notice::copied : game::Notice::copy_failed);
      break;
    }
    case Kind::fullscreen:
      window_.toggle_fullscreen();
      break;
    default:  // The rest is for a host page.
      break;
  }
}

}  // namespace wingbeat::desktop
