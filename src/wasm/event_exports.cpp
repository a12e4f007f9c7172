// The game's events, and what JavaScript needs to carry them out.
#include "game/messages.hpp"
#include "present/files/replay_frames.hpp"
#include "present/painter.hpp"
#include "wasm/instance.hpp"
#include "wasm/run.hpp"

namespace wingbeat::wasm {

struct Picture {
  Pixels pixels;
  int width;
};

struct Share {
  Text text;
  bool by_sheet;  ///< Otherwise it is for the clipboard.
  std::optional<Picture> postcard;
  Text field_label;  ///< For a field from which to copy the text, if both of those fail.
};

/// An event that the element dispatches, as `wingbeat-start` and so on.
enum class DomEventName : std::uint8_t { start, score, over, abandon };

struct DomEvent {
  DomEventName name;
  std::optional<Run> detail;
};

/// A `game::Event`. Exactly one field is set.
struct GameEvent {
  std::optional<DomEvent> dispatch;
  std::optional<int> sound;  ///< A cue for `synthesise`.
  std::optional<Text> announcement;
  std::optional<Share> share;
  std::optional<Text> records_file;  ///< To download.
  bool pick_records_file;
  std::optional<Text> paste;  ///< What to ask for, if the clipboard cannot be read.
  bool save;
  bool toggle_fullscreen;
};

namespace {

Picture paint_postcard(const replay::Run& run) {
  const game::Preferences& preferences = the_game().preferences();
  const ui::Viewport viewport = ui::fit(present::postcard_display);
  present::ReplayFrames frames({&run, 1}, viewport, preferences.language());
  // A painter caches the widgets of the one game that it paints, so each postcard gets a new one.
  static std::unique_ptr<present::Painter> painter;
  painter = std::make_unique<present::Painter>();
  return {painter->paint(frames.postcard(preferences.look())), viewport.ui_size.width};
}

GameEvent export_event(const game::Sound& sound) { return {.sound = static_cast<int>(sound.cue)}; }
GameEvent export_event(const game::Announcement& words) { return {.announcement = temporary(words.text)}; }
GameEvent export_event(game::SaveWanted /*event*/) { return {.save = true}; }
GameEvent export_event(const game::RecordsFileReady& file) { return {.records_file = temporary(file.text)}; }
GameEvent export_event(game::RecordsFileWanted /*event*/) { return {.pick_records_file = true}; }
GameEvent export_event(game::PasteWanted /*event*/) {
  const text::Language tr = the_game().preferences().language();
  return {.paste = temporary(tr("Paste a link"))};
}
GameEvent export_event(game::FullscreenToggled /*event*/) { return {.toggle_fullscreen = true}; }
GameEvent export_event(game::RoundStarted /*event*/) { return {.dispatch = DomEvent{DomEventName::start}}; }
GameEvent export_event(game::Scored /*event*/) { return {.dispatch = DomEvent{DomEventName::score}}; }
GameEvent export_event(const game::RoundAbandoned& round) {
  return {.dispatch = DomEvent{DomEventName::abandon, export_run(round.run)}};
}
GameEvent export_event(const game::RoundOver& round) {
  Run run = export_run(round.run);
  if (round.player > 0) run.player = round.player;
  return {.dispatch = DomEvent{DomEventName::over, run}};
}
GameEvent export_event(const game::Share& share) {
  return {.share =
              Share{.text = temporary(share.text()),
                    .by_sheet = share.by_sheet,
                    .postcard = share.with_picture ? std::optional{paint_postcard(share.run)} : std::nullopt,
                    .field_label = temporary(game::message_for(game::Notice::copy_by_hand, "",
                                                               the_game().preferences().language()))}};
}

}  // namespace

WINGBEAT_EXPORT(next_event) std::optional<GameEvent> next_event() {
  const std::optional<game::Event> event = the_game().next_event();
  if (!event) return std::nullopt;
  return std::visit([](const auto& each) { return export_event(each); }, *event);
}

/// Tells the player what came of something that JavaScript did.
WINGBEAT_EXPORT(notify) void notify(game::Notice notice) { the_game().notify(notice); }

using Samples = List<float>;

struct Sound {
  Samples samples;
  int sample_rate;
};

WINGBEAT_EXPORT(synthesise) Sound synthesise(int cue) {
  return {temporary(present::synthesise(static_cast<present::Cue>(cue))), present::sample_rate};
}

}  // namespace wingbeat::wasm
