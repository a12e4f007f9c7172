#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/events.hpp"
#include "app/input.hpp"
#include "app/scene.hpp"
#include "app/viewport.hpp"
#include "app/widget.hpp"
#include "replay/code.hpp"

namespace wingbeat::app {

/// The element's `state`, less those that only a browser has.
enum class State : std::uint8_t { intro, ready, playing, paused, over, menu, watching };

struct Options {
  std::optional<sim::Seed> seed;
  bool daily = false;
  bool intro = true;
  std::uint64_t entropy = 0;  ///< For the first seed, where none is given.
  int today = 0;              ///< Days since 1970-01-01, in UTC.
  Device device = Device::keyboard;  ///< The best guess, for the hint before any input.
  bool can_fullscreen = false;
};

/// A larger save is damaged, so a shell need read only one byte more than this.
inline constexpr std::size_t max_save_bytes = 4'000'000;

/// What a shell must do with its storage, in this order.
struct SaveStep {
  bool set_aside = false;  ///< What is stored is damaged: keep it under another name.
  std::string text;        ///< Store this, unless it is empty.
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
  Size size() const;
  Scene scene() const;
  std::span<const Widget> widgets() const;
  /// Changes whenever `widgets()` or `focused()` does.
  std::uint32_t revision() const;
  Action focused() const;

  State state() const;
  int score() const;
  int best() const;
  sim::Seed seed() const;
  sim::Mode mode() const;
  bool muted() const;
  /// Percent; 0 while muted.
  int volume() const;
  /// The tag of the language in use.
  std::string_view language() const;
  /// The player's last finished round.
  const replay::Run& last_run() const;
  std::string share_text() const;
  std::string_view announcement() const;
};

/// The languages' tags, for messages: "en, de, zh".
std::string language_tags();

}  // namespace wingbeat::app
