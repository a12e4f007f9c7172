#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/clock.hpp"
#include "game/events.hpp"
#include "game/model.hpp"
#include "present/scene.hpp"
#include "replay/code.hpp"
#include "ui/input.hpp"
#include "ui/viewport.hpp"
#include "ui/widget.hpp"

namespace wingbeat::game {

/// The element's `state`, less those that only a browser has.
enum class State : std::uint8_t { intro, ready, playing, paused, over, menu, watching };

struct Options {
  std::optional<sim::Seed> seed;
  bool daily = false;
  bool intro = true;
  std::uint64_t entropy = 0;         ///< For the first seed, where none is given.
  int today = 0;                     ///< Days since 1970-01-01, in UTC.
  Device device = Device::keyboard;  ///< The best guess, for the hint before any input.
  bool can_fullscreen = false;
};

/// The whole game without a platform: input and time go in; a scene, widgets and events come out.
class App {
 public:
  explicit App(const Options& options);

  // Time and input. Each input first runs the game up to its own `time`, then takes effect at the next tick.
  // A time in the past counts as the present, so a shell without true timestamps passes its last frame's.
  void advance(Microseconds time);
  void press(Key key, Device device, Microseconds time);
  /// A mouse button or finger went down, in picture pixels: on a control it activates, elsewhere it flaps.
  void point(Point at, Device device, Microseconds time);
  void hover(std::optional<Point> at);
  /// For shells with controls of their own. `x` is where it was clicked, if it was.
  void activate(Action action, std::optional<int> x, Microseconds time);
  void focus(Action action);

  // The element's methods. Each does nothing where it makes no sense.
  void flap(Microseconds time);
  /// Also for lost focus, a hidden window and an unplugged gamepad.
  void pause();
  void resume();
  void restart();

  // The platform and the host. What is set here holds for this sitting and is not saved.
  void resize(Size picture);
  void set_today(int day);
  void set_mode(std::optional<sim::Mode> mode);
  /// A tag such as `de_AT.UTF-8`; empty to follow the settings. False where there is no such language.
  bool set_language(std::string_view tag);
  /// The system's or page's tags, best first, between commas or colons.
  void set_system_languages(std::string_view tags);
  void set_system_reduced_motion(bool reduced);
  void set_muted(bool muted);
  void set_share_url(std::string_view url);
  /// Readies a race against the replay in `text`, or tells the player why not.
  replay::Fault race(std::string_view text);
  void dismiss_ghost();
  replay::Fault watch(std::string_view text);
  /// Shows the run as it stands after `tick` ticks, with the bar but no controls, for a picture. Ticks past
  /// the crash show the drop. Rising ticks of one run cost only their difference.
  void show_still(const replay::Run& run, std::int32_t tick);
  void notify(Notice notice);

  /// Merges what is stored (nothing, if there is no save) with this sitting's records. Call it at the start,
  /// on `Event::Kind::save`, and when another window has written; hold a lock until the step is done.
  /// After a step with text, or where storage cannot be read at all, call `finish_save`.
  SaveStep sync_save(std::optional<std::string_view> stored);
  void finish_save(bool succeeded);

  // Output.
  std::optional<Event> next_event();
  /// Whether time alone changes the picture. If not, a shell paints once after each call above and sleeps.
  bool animating() const;
  Size size() const { return model_.size; }
  Frame frame() const {
    return {size(), scene(), widgets_, revision_, focused_, motion(), state() != State::over};
  }
  Scene scene() const;
  std::span<const Widget> widgets() const { return widgets_; }
  Motion motion() const;
  /// Changes whenever `widgets()` or `focused()` does.
  std::uint32_t revision() const { return revision_; }
  Action focused() const { return focused_; }

  State state() const;
  int score() const { return model_.shown().world().score; }
  int best() const { return model_.best(); }
  sim::Seed seed() const { return model_.shown().run().seed; }
  sim::Mode mode() const { return model_.mode(); }
  bool muted() const { return model_.muted; }
  /// Percent; 0 while muted.
  int volume() const { return model_.muted ? 0 : model_.setting(Setting::volume); }
  /// The tag of the language in use.
  std::string_view language() const { return model_.texts().tag; }
  /// The player's last finished round.
  const replay::Run& last_run() const { return last_run_; }
  std::string share_text() const;
  std::string_view announcement() const { return announcement_; }

 private:
  // app.cpp: time, and the way from screen to screen.
  void go_to(Screen screen);
  void refresh();
  void emit(Event::Kind kind, int value = 0);
  void play(Cue cue) { emit(Event::Kind::sound, static_cast<int>(cue)); }
  void announce(std::string_view text);
  void tell(Texts::Text Texts::* message);
  void run_timers(Microseconds elapsed);
  int clock_percent() const;
  void tick();

  // app_round.cpp: the player's round.
  void ready(sim::Seed seed, bool with_own_ghost);
  void ready_again_if_unflown();
  void flap_now();
  void record(const replay::Run& run);
  void abandon_round();
  void finish_round();
  void next_course();
  void toggle_daily();

  // app_film.cpp: watching.
  void start_film(const replay::Run& run, bool by_autopilot);
  void tick_film(Film& film);
  void seek(int age);
  void control_film(Film& film, Action action, int direction);
  bool accept(const replay::Reading& reading);

  // app_input.cpp: from presses to actions.
  bool begin_input(Device device, Microseconds time);
  const Widget* control(Action action) const;
  const Widget* widget_at(Point at) const;
  bool navigate(Key key);
  void move_focus(int direction);
  void press_in_film(Key key);
  void press_anywhere();
  void click(const Widget& widget, std::optional<int> x);
  void perform(Action action, int direction = 1);
  void step_setting(Setting setting, int direction);

  Model model_;
  Clock clock_;
  std::vector<Widget> widgets_;
  std::uint32_t revision_ = 0;
  Action focused_ = Action::none;
  Action hovered_ = Action::none;
  std::vector<Event> events_;
  std::string announcement_;
  std::string share_url_;

  sim::Seed series_seed_ = 0;  ///< Where to go on from after the daily course.
  int round_day_ = 0;          ///< The day on which the round began.
  replay::Run last_run_;
  std::optional<replay::Run> rival_;     ///< Someone's replay, to race on its course.
  std::optional<replay::Run> own_best_;  ///< On the course last flown.
  bool with_own_ghost_ = false;
  bool save_trouble_told_ = false;
};

}  // namespace wingbeat::game
