#include "desktop/shell.hpp"

#include <chrono>
#include <system_error>
#include <thread>
#include <utility>

#include "desktop/records_file.hpp"
#include "desktop/system.hpp"

namespace wingbeat::desktop {

Shell::Shell(game::Game& game, bool fullscreen)
    : game_(game), window_(fullscreen), save_worker_(game, data_folder()) {
  report_system();
  follow_display();
  save_worker_.flush();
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
    const bool idle = !moving_ && !save_worker_.busy() && SDL_NumJoysticks() <= 0;
    // Now and then it wakes, for a new gamepad, a new date or a saved translation.
    if (idle && !closed_) SDL_WaitEventTimeout(nullptr, 1000);
  }
  game_.restart();  // This records a round that is under way.
  save_worker_.flush();
}

bool Shell::frame(ui::Microseconds now) {
  // SDL stamps an event when it is polled, not when it happened. So input counts from the last frame, which
  // shows it soonest, unless the game has been asleep since then.
  if (!moving_) game_.advance(time_ = now);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  game_.advance(time_ = now);
  input_.gamepads().update_screen_saver(now);

  if (date() != game_.config().date) report_system();
  follow_display();
  if (translation_.update()) stale_ = true;
  mixer_.set_volume(game_.preferences().volume());
  while (const auto event = game_.next_event()) handle(*event);
  if (save_worker_.update()) stale_ = true;

  const bool draw = window_.visible() && (stale_ || moving_ || game_.animating());
  if (draw) window_.show(painter_.paint(game_.frame()), game_.viewport());
  stale_ = !window_.visible();
  moving_ = window_.visible() && game_.animating();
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
      window_.drop_textures();
      stale_ = true;
      break;
    case SDL_LOCALECHANGED:
      report_system();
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
      game_.pause();
      break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
      save_worker_.request();     // Another window may have set a record.
      translation_.read_again();  // Its report may have come and gone behind Poedit.
      break;
    case SDL_WINDOWEVENT_LEAVE:
      game_.hover(std::nullopt);
      break;
    default:
      break;
  }
  stale_ = true;
}

void Shell::report_system() {
  game::HostConfig config = game_.config();
  config.date = date();
  config.system_languages = system_languages();
  game_.configure(config);
  stale_ = true;
}

void Shell::follow_display() {
  const ui::Display display = window_.display();
  if (std::exchange(display_, display) == display) return;
  game_.resize(display);
  stale_ = true;
}

/// The other events are for a host page.
void Shell::handle(const game::Event& event) {
  if (const auto* sound = std::get_if<game::Sound>(&event)) mixer_.play(sound->cue);
  if (std::holds_alternative<game::SaveWanted>(event)) save_worker_.request();
  if (std::holds_alternative<game::FullscreenToggled>(event)) window_.toggle_fullscreen();
  if (const auto* file = std::get_if<game::RecordsFileReady>(&event)) save_records(file->text);
  if (std::holds_alternative<game::RecordsFileWanted>(event)) load_records();
  if (const auto* share = std::get_if<game::Share>(&event)) {
    const bool copied = SDL_SetClipboardText(share->text().c_str()) == 0;
    game_.notify(copied ? game::Notice::copied : game::Notice::copy_failed);
  }
}

void Shell::save_records(std::string_view text) {
  try {
    game_.notify(game::Notice::records_saved, write_records_file(downloads_folder(), text));
  } catch (const std::system_error&) {
    game_.notify(game::Notice::records_not_saved);
  }
}

void Shell::load_records() {
  try {
    if (const auto text = read_newest_records_file(downloads_folder()))
      game_.load_records(*text);
    else
      game_.notify(game::Notice::no_records_file);
  } catch (const std::system_error&) {
    game_.notify(game::Notice::unreadable_file);
  }
}

}  // namespace wingbeat::desktop
