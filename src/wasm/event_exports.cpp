// The game's events. `next_event` takes one, and the export that is named beside its kind gives the payload.
#include "present/painter.hpp"
#include "present/replay_frames.hpp"
#include "wasm/exchange.hpp"
#include "wasm/instance.hpp"

namespace wingbeat::wasm {

enum class EventKind : std::uint8_t {
  none,
  sound,  ///< `cue`
  start,
  score,
  over,          ///< `ended_run` and `player`
  abandon,       ///< `ended_run`
  announcement,  ///< `announcement`
  save,
  share,  ///< `share` and `postcard`
  fullscreen,
};

namespace {

game::Event event;

struct KindOf {
  EventKind operator()(const game::Sound& /*event*/) const { return EventKind::sound; }
  EventKind operator()(const game::RoundStarted& /*event*/) const { return EventKind::start; }
  EventKind operator()(const game::Scored& /*event*/) const { return EventKind::score; }
  EventKind operator()(const game::RoundOver& /*event*/) const { return EventKind::over; }
  EventKind operator()(const game::RoundAbandoned& /*event*/) const { return EventKind::abandon; }
  EventKind operator()(const game::Announcement& /*event*/) const { return EventKind::announcement; }
  EventKind operator()(const game::SaveWanted& /*event*/) const { return EventKind::save; }
  EventKind operator()(const game::Share& /*event*/) const { return EventKind::share; }
  EventKind operator()(const game::FullscreenToggled& /*event*/) const { return EventKind::fullscreen; }
};

}  // namespace

WINGBEAT_EXPORT(next_event) EventKind next_event() {
  std::optional<game::Event> next = the_game().next_event();
  if (!next) return EventKind::none;
  event = std::move(*next);
  return std::visit(KindOf{}, event);
}

WINGBEAT_EXPORT(ended_run) Run ended_run() {
  const auto* over = std::get_if<game::RoundOver>(&event);
  return describe(over != nullptr ? over->run : std::get<game::RoundAbandoned>(event).run);
}
/// From 1 where several played, and otherwise 0.
WINGBEAT_EXPORT(player) int player() { return std::get<game::RoundOver>(event).player; }
WINGBEAT_EXPORT(announcement) Text announcement() { return lend(std::get<game::Announcement>(event).text); }

// Sound.

WINGBEAT_EXPORT(cue) int cue() { return static_cast<int>(std::get<game::Sound>(event).cue); }
WINGBEAT_EXPORT(synthesise) Samples synthesise(int cue) {
  static std::vector<float> samples;
  samples = present::synthesise(static_cast<present::Cue>(cue));
  return lend(samples);
}
WINGBEAT_EXPORT(sample_rate) int sample_rate() { return present::sample_rate; }
WINGBEAT_EXPORT(volume) int volume() { return the_game().preferences().volume(); }

// Sharing.

/// See `game::Share`.
struct Share {
  bool by_sheet;
  Text text;
};

WINGBEAT_EXPORT(share) Share share() {
  const auto& shared = std::get<game::Share>(event);
  return {shared.by_sheet, keep(shared.text())};
}

struct Picture {
  Pixels pixels;
  int width;
};

WINGBEAT_EXPORT(postcard) Picture postcard() {
  const game::Preferences& preferences = the_game().preferences();
  const ui::Viewport viewport = ui::fit(present::postcard_display);
  present::ReplayFrames frames({&std::get<game::Share>(event).run, 1}, viewport, preferences.texts());
  // A painter keeps the widgets of the one game that it paints, so each postcard gets a new one.
  static std::unique_ptr<present::Painter> painter;
  painter = std::make_unique<present::Painter>();
  return {lend(painter->paint(frames.postcard(preferences.look()))), viewport.picture.width};
}

WINGBEAT_EXPORT(copy_by_hand) Text copy_by_hand() {
  return lend(the_game().preferences().texts().copy_by_hand);
}

}  // namespace wingbeat::wasm
