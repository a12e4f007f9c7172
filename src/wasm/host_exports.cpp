// What the browser and the page tell the game, and what they ask about it.
#include <utility>

#include "sim/parse.hpp"
#include "wasm/exchange.hpp"
#include "wasm/instance.hpp"

namespace wingbeat::wasm {
namespace {

game::Game* instance = nullptr;
std::vector<present::Ghost> coming_ghosts;
replay::Fault first_ghost_fault = replay::Fault::none;

template <class Field, class Value>
void set(Field game::HostConfig::* field, Value value) {
  game::HostConfig config = the_game().config();
  config.*field = std::move(value);
  the_game().configure(std::move(config));
}

}  // namespace

game::Game& the_game() { return *instance; }

/// Comes before all others. Returns whether the seed was valid; if not, the first course is random.
WINGBEAT_EXPORT(start)
bool start(Text seed, bool intro, double entropy, int minutes, int zone_minutes, ui::Device device,
           bool can_fullscreen, bool has_share_sheet) {
  const game::HostConfig options{.seed = sim::parse_seed(view(seed)),
                                 .intro = intro,
                                 .entropy = static_cast<std::uint64_t>(entropy),
                                 .date = {minutes, zone_minutes},
                                 .device = device,
                                 .can_fullscreen = can_fullscreen,
                                 .has_share_sheet = has_share_sheet};
  instance = new game::Game(options);
  return options.seed.has_value();
}

// The browser.

WINGBEAT_EXPORT(set_date) void set_date(int minutes, int zone_minutes) {
  set(&game::HostConfig::date, Date{minutes, zone_minutes});
}
WINGBEAT_EXPORT(set_hears_keys) void set_hears_keys(bool hears) {
  set(&game::HostConfig::has_keyboard_focus, hears);
}
WINGBEAT_EXPORT(set_system) void set_system(Text languages, bool reduced_motion) {
  set(&game::HostConfig::system_languages, view(languages));
  set(&game::HostConfig::system_reduced_motion, reduced_motion);
}
WINGBEAT_EXPORT(notify) void notify(game::Notice notice) { the_game().notify(notice); }

struct SaveStep {
  bool set_aside;  ///< What is stored is damaged: keep it under another name.
  Text text;       ///< Store this, unless it is empty.
};

WINGBEAT_EXPORT(sync_save) SaveStep sync_save(Text stored) {
  profile::SaveStep step = the_game().sync_save(view(stored));
  return {step.back_up, keep(std::move(step.text))};
}
WINGBEAT_EXPORT(finish_save) void finish_save(bool succeeded) { the_game().finish_save(succeeded); }
WINGBEAT_EXPORT(parting_note) Text parting_note() {
  return keep(the_game().session().profile.unfinished_save());
}
WINGBEAT_EXPORT(adopt) bool adopt(Text note) { return the_game().merge_unfinished_save(view(note)); }

// The page's choices. On bad text, each goes back to its default.

WINGBEAT_EXPORT(set_muted) void set_muted(bool muted) { set(&game::HostConfig::muted, muted); }
WINGBEAT_EXPORT(set_share_url) void set_share_url(Text url) { set(&game::HostConfig::share_url, view(url)); }
WINGBEAT_EXPORT(set_fixed_course) void set_fixed_course(bool fixed) {
  set(&game::HostConfig::fixed_course, fixed);
}
WINGBEAT_EXPORT(set_seed) void set_seed(Text number) {
  const std::optional<sim::Seed> seed = sim::parse_seed(view(number));
  if (seed) set(&game::HostConfig::seed, *seed);
}
/// Each is 0xRRGGBB, or negative for the game's own.
WINGBEAT_EXPORT(set_colours) void set_colours(int bird, int obstacle, int sky, int panel) {
  const auto chosen = [](int colour) {
    return colour < 0 ? std::nullopt : std::optional{static_cast<present::Colour>(colour)};
  };
  const present::SiteColours colours{
      .bird = chosen(bird), .obstacle = chosen(obstacle), .sky = chosen(sky), .panel = chosen(panel)};
  set(&game::HostConfig::colours, colours);
}

// These return the choices where the text is none of them.

WINGBEAT_EXPORT(set_mode) Text set_mode(Text name) {
  const std::optional<sim::Mode> mode = sim::parse_mode(view(name));
  set(&game::HostConfig::mode, mode);
  return mode ? Text{} : keep(sim::mode_names());
}
WINGBEAT_EXPORT(set_language) Text set_language(Text tag) {
  const std::optional<int> language = text::find_language(view(tag));
  set(&game::HostConfig::language, language);
  return language ? Text{} : keep(text::language_tags());
}
WINGBEAT_EXPORT(set_players) Text set_players(Text number) {
  const sim::Seed players = sim::parse_seed(view(number)).value_or(0);
  const bool valid = players >= 1 && players <= game::max_players;
  set(&game::HostConfig::players, valid ? static_cast<int>(players) : 1);
  static_assert(game::max_players == 4);
  return valid ? Text{} : keep("1, 2, 3, 4");
}

// These return what is wrong with a replay.

WINGBEAT_EXPORT(race) Text race(Text replays) { return explain(the_game().race(view(replays))); }
WINGBEAT_EXPORT(watch) Text watch(Text replay) { return explain(the_game().watch(view(replay))); }
/// Those that `add_ghost` was given since the last call.
WINGBEAT_EXPORT(set_ghosts) Text set_ghosts() {
  set(&game::HostConfig::ghosts, std::exchange(coming_ghosts, {}));
  return explain(std::exchange(first_ghost_fault, replay::Fault::none));
}

WINGBEAT_EXPORT(add_ghost) void add_ghost(Text replay, Text name) {
  const replay::Verdict reading = replay::decode(view(replay));
  if (reading.fault == replay::Fault::none)
    coming_ghosts.push_back({reading.run, std::string(view(name))});
  else if (first_ghost_fault == replay::Fault::none)
    first_ghost_fault = reading.fault;
}
WINGBEAT_EXPORT(max_ghosts) int max_ghosts() { return present::max_ghosts; }
WINGBEAT_EXPORT(dismiss_challenger) void dismiss_challenger() { the_game().leave_race(); }

// The element's properties.

WINGBEAT_EXPORT(state) game::State state() { return the_game().state(); }
WINGBEAT_EXPORT(score) int score() { return the_game().score(); }
WINGBEAT_EXPORT(best) int best() { return the_game().best(); }
WINGBEAT_EXPORT(seed) double seed() { return static_cast<double>(the_game().course().seed); }
WINGBEAT_EXPORT(mode) Text mode() { return lend(the_game().course().rules().name); }
WINGBEAT_EXPORT(muted) bool muted() { return the_game().config().muted; }

}  // namespace wingbeat::wasm
