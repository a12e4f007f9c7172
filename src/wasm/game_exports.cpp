// One instance of the module is one game. A parameter of type `Text` is the size of an `argument`; times are
// in milliseconds.
#include "base/strings.hpp"
#include "game/app.hpp"
#include "present/painter.hpp"
#include "present/sound.hpp"
#include "sim/parse.hpp"
#include "wasm/exchange.hpp"
#include "wasm/run_exports.hpp"

namespace wingbeat::wasm {
namespace {

using Text = std::size_t;

// web/src/enums.ts numbers these in the same order.
static_assert(int(game::State::watching) == 6 && int(ui::Device::gamepad) == 3 && int(ui::Key::right) == 10);
static_assert(int(game::Event::Kind::fullscreen) == 7 && int(game::Notice::copy_by_hand) == 2);

/// What a widget is to assistive technology.
enum class Part : std::uint8_t { decoration, text, heading, button, switch_off, switch_on };

Part part_of(const ui::Widget& widget) {
  if (widget.is_toggle()) return widget.number != 0 ? Part::switch_on : Part::switch_off;
  if (widget.is_control()) return Part::button;
  if (widget.label.empty() && widget.value.empty()) return Part::decoration;
  return widget.role == ui::Role::heading ? Part::heading : Part::text;
}

ui::Microseconds microseconds(double time) { return static_cast<ui::Microseconds>(time * 1000); }

game::App* game = nullptr;
present::Painter* painter = nullptr;

}  // namespace

/// Comes before all others. Returns whether the seed was valid; if not, the first course is random.
WINGBEAT_EXPORT(start)
bool start(Text seed, bool intro, double entropy, int today, ui::Device device, bool can_fullscreen) {
  const game::Options options{.seed = sim::parse_seed(argument(seed)),
                              .intro = intro,
                              .entropy = static_cast<std::uint64_t>(entropy),
                              .today = today,
                              .device = device,
                              .can_fullscreen = can_fullscreen};
  game = new game::App(options);
  painter = new present::Painter;
  return options.seed.has_value();
}

// Time and input.

WINGBEAT_EXPORT(advance) void advance(double time) { game->advance(microseconds(time)); }
WINGBEAT_EXPORT(press) void press(ui::Key key, ui::Device device, double time) {
  game->press(key, device, microseconds(time));
}
WINGBEAT_EXPORT(point) void point(int x, int y, ui::Device device, double time) {
  game->point({x, y}, device, microseconds(time));
}
/// A negative `x` stands for none, here and in `activate`.
WINGBEAT_EXPORT(hover) void hover(int x, int y) {
  game->hover(x < 0 ? std::nullopt : std::optional{Point{x, y}});
}
WINGBEAT_EXPORT(activate) void activate(ui::Action action, int x, double time) {
  game->activate(action, x < 0 ? std::nullopt : std::optional{x}, microseconds(time));
}
WINGBEAT_EXPORT(focus) void focus(ui::Action action) { game->focus(action); }
WINGBEAT_EXPORT(flap) void flap(double time) { game->flap(microseconds(time)); }
WINGBEAT_EXPORT(pause) void pause_game() { game->pause(); }
WINGBEAT_EXPORT(resume) void resume() { game->resume(); }
WINGBEAT_EXPORT(restart) void restart() { game->restart(); }

// The platform and the host.

/// Returns the picture's size, then the rectangle that it goes to.
WINGBEAT_EXPORT(resize) const Slice* resize(int width, int height) {
  const auto [picture, target] = ui::fit({width, height});
  game->resize(picture);
  return reply({double(picture.width), double(picture.height), double(target.left), double(target.top),
                double(target.width), double(target.height)});
}
WINGBEAT_EXPORT(set_today) void set_today(int day) { game->set_today(day); }
WINGBEAT_EXPORT(set_system) void set_system(Text languages, bool reduced_motion) {
  game->set_system_languages(argument(languages));
  game->set_system_reduced_motion(reduced_motion);
}
WINGBEAT_EXPORT(set_muted) void set_muted(bool muted) { game->set_muted(muted); }
WINGBEAT_EXPORT(set_share_url) void set_share_url(Text url) { game->set_share_url(argument(url)); }
WINGBEAT_EXPORT(notify) void notify(game::Notice notice) { game->notify(notice); }

// These three go back to their default on bad text, and return what would have been right or what was wrong.

WINGBEAT_EXPORT(set_mode) const Slice* set_mode(Text name) {
  const std::optional<sim::Mode> mode = sim::parse_mode(argument(name));
  game->set_mode(mode);
  return reply(mode ? std::string() : sim::mode_names());
}
WINGBEAT_EXPORT(set_language) const Slice* set_language(Text tag) {
  if (game->set_language(argument(tag))) return reply("");
  game->set_language("");
  return reply(text::language_tags());
}
WINGBEAT_EXPORT(race) const Slice* race(Text text) {
  const replay::Fault fault = game->race(argument(text));
  return reply(fault == replay::Fault::none ? "" : replay::describe(fault));
}
WINGBEAT_EXPORT(dismiss_ghost) void dismiss_ghost() { game->dismiss_ghost(); }

// Saving.

namespace {
profile::SaveStep save_step;
}

/// Returns whether what is stored must be set aside; `save_text` then has what to store.
WINGBEAT_EXPORT(sync_save) bool sync_save(Text stored, bool exists) {
  save_step = game->sync_save(exists ? std::optional{argument(stored)} : std::nullopt);
  return save_step.set_aside;
}
WINGBEAT_EXPORT(save_text) const Slice* save_text() { return reply(save_step.text); }
WINGBEAT_EXPORT(finish_save) void finish_save(bool succeeded) { game->finish_save(succeeded); }

// Output.

/// Returns the kind in the low byte and the value above it, or -1. After `over`, the round's run is selected.
WINGBEAT_EXPORT(next_event) int next_event() {
  const std::optional<game::Event> event = game->next_event();
  if (!event) return -1;
  if (event->kind == game::Event::Kind::over) select_run(game->last_run());
  return event->value << 8 | int(event->kind);
}
WINGBEAT_EXPORT(paint) const void* paint() { return painter->paint(game->frame()).data(); }
WINGBEAT_EXPORT(sample_rate) int sample_rate() { return present::sample_rate; }
WINGBEAT_EXPORT(synthesise) const Slice* synthesise(present::Cue cue) {
  static std::vector<float> samples;
  samples = present::synthesise(cue);
  return lend(samples.data(), samples.size());
}

WINGBEAT_EXPORT(widget_count) std::size_t widget_count() { return game->widgets().size(); }
WINGBEAT_EXPORT(widget_numbers) const Slice* widget_numbers(std::size_t index) {
  const ui::Widget& widget = game->widgets()[index];
  const Rect& rect = widget.rect;
  return reply({double(part_of(widget)), double(widget.action), double(rect.left), double(rect.top),
                double(rect.width), double(rect.height)});
}
WINGBEAT_EXPORT(widget_text) const Slice* widget_text(std::size_t index) {
  const ui::Widget& widget = game->widgets()[index];
  std::string text(widget.label);
  if (!widget.is_toggle()) text.append(" ").append(widget.value);
  return reply(trim(text));
}

WINGBEAT_EXPORT(animating) bool animating() { return game->animating(); }
WINGBEAT_EXPORT(revision) std::uint32_t revision() { return game->revision(); }
WINGBEAT_EXPORT(focused) ui::Action focused() { return game->focused(); }
WINGBEAT_EXPORT(state) game::State state() { return game->state(); }
WINGBEAT_EXPORT(score) int score() { return game->score(); }
WINGBEAT_EXPORT(best) int best() { return game->best(); }
WINGBEAT_EXPORT(seed) double seed() { return double(game->seed()); }
WINGBEAT_EXPORT(mode) const Slice* mode() { return reply(sim::modes[game->mode()].name); }
WINGBEAT_EXPORT(muted) bool muted() { return game->muted(); }
WINGBEAT_EXPORT(volume) int volume() { return game->volume(); }
WINGBEAT_EXPORT(language) const Slice* language() { return reply(game->language()); }
WINGBEAT_EXPORT(share_text) const Slice* share_text() { return reply(game->share_text()); }
WINGBEAT_EXPORT(announcement) const Slice* announcement() { return reply(game->announcement()); }

}  // namespace wingbeat::wasm
