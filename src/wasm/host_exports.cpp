// What the browser and the page tell the game, and what they ask about it.
#include <utility>

#include "sim/parse.hpp"
#include "wasm/exchange.hpp"
#include "wasm/instance.hpp"

namespace wingbeat::wasm {
namespace {

using game::Session;

game::Game* instance = nullptr;
std::vector<game::RivalText> coming_ghosts;

const Session& session() { return the_game().session(); }

}  // namespace

game::Game& the_game() { return *instance; }

/// Comes before all others. Returns whether the seed was valid; if not, the first course is random.
WINGBEAT_EXPORT(start)
bool start(Text seed, bool intro, double entropy, int minutes, int zone_minutes, ui::Device device,
           bool can_fullscreen, bool has_share_sheet) {
  const game::Options options{.seed = sim::parse_seed(view(seed)),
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
  the_game().change(&Session::set_date, profile::Date{minutes, zone_minutes});
}
WINGBEAT_EXPORT(set_hears_keys) void set_hears_keys(bool hears) {
  the_game().change(&Session::set_hears_keys, hears);
}
WINGBEAT_EXPORT(set_system) void set_system(Text languages, bool reduced_motion) {
  the_game().change(&Session::set_system_languages, view(languages));
  the_game().change(&Session::set_system_reduced_motion, reduced_motion);
}
WINGBEAT_EXPORT(notify) void notify(game::Notice notice) { the_game().change(&Session::notify, notice); }

struct SaveStep {
  bool set_aside;  ///< What is stored is damaged: keep it under another name.
  Text text;       ///< Store this, unless it is empty.
};

WINGBEAT_EXPORT(sync_save) SaveStep sync_save(Text stored) {
  profile::SaveStep step = the_game().change(&Session::sync_save, view(stored));
  return {step.set_aside, keep(std::move(step.text))};
}
WINGBEAT_EXPORT(finish_save) void finish_save(bool succeeded) {
  the_game().change(&Session::finish_save, succeeded);
}
WINGBEAT_EXPORT(parting_note) Text parting_note() { return keep(session().parting_note()); }
WINGBEAT_EXPORT(adopt) bool adopt(Text note) { return the_game().change(&Session::adopt, view(note)); }

// The page's choices. On bad text, each goes back to its default.

WINGBEAT_EXPORT(set_muted) void set_muted(bool muted) { the_game().change(&Session::set_muted, muted); }
WINGBEAT_EXPORT(set_share_url) void set_share_url(Text url) {
  the_game().change(&Session::set_share_url, view(url));
}
WINGBEAT_EXPORT(set_fixed_course) void set_fixed_course(bool fixed) {
  the_game().change(&Session::set_fixed_course, fixed);
}
WINGBEAT_EXPORT(set_seed) void set_seed(Text number) {
  const std::optional<sim::Seed> seed = sim::parse_seed(view(number));
  if (seed) the_game().change(&Session::set_seed, *seed);
}
/// Each is 0xRRGGBB, or negative for the game's own.
WINGBEAT_EXPORT(set_colours) void set_colours(int bird, int obstacle, int sky, int panel) {
  const auto chosen = [](int colour) {
    return colour < 0 ? std::nullopt : std::optional{static_cast<present::Colour>(colour)};
  };
  const present::SiteColours colours{
      .bird = chosen(bird), .obstacle = chosen(obstacle), .sky = chosen(sky), .panel = chosen(panel)};
  the_game().change(&Session::set_site_colours, colours);
}

// These return the choices where the text is none of them.

WINGBEAT_EXPORT(set_mode) Text set_mode(Text name) {
  const std::optional<sim::Mode> mode = sim::parse_mode(view(name));
  the_game().change(&Session::set_mode, mode);
  return mode ? Text{} : keep(sim::mode_names());
}
WINGBEAT_EXPORT(set_language) Text set_language(Text tag) {
  if (the_game().change(&Session::set_language, view(tag))) return {};
  the_game().change(&Session::set_language, "");
  return keep(text::language_tags());
}
WINGBEAT_EXPORT(set_players) Text set_players(Text number) {
  const sim::Seed players = sim::parse_seed(view(number)).value_or(0);
  const bool valid = players >= 1 && players <= game::max_players;
  the_game().change(&Session::set_players, valid ? static_cast<int>(players) : 1);
  static_assert(game::max_players == 4);
  return valid ? Text{} : keep("1, 2, 3, 4");
}

// These return what is wrong with a replay.

WINGBEAT_EXPORT(race) Text race(Text replays) { return explain(the_game().race(view(replays))); }
WINGBEAT_EXPORT(watch) Text watch(Text replay) { return explain(the_game().watch(view(replay))); }
/// Those that `add_ghost` was given since the last call.
WINGBEAT_EXPORT(set_ghosts) Text set_ghosts() {
  return explain(the_game().change(&Session::set_ghosts, std::exchange(coming_ghosts, {})));
}

WINGBEAT_EXPORT(add_ghost) void add_ghost(Text replay, Text name) {
  coming_ghosts.push_back({std::string(view(replay)), std::string(view(name))});
}
WINGBEAT_EXPORT(max_ghosts) int max_ghosts() { return game::max_ghosts; }
WINGBEAT_EXPORT(dismiss_challenger) void dismiss_challenger() {
  the_game().change(&Session::dismiss_challenger);
}

// The element's properties.

WINGBEAT_EXPORT(state) game::State state() { return the_game().state(); }
WINGBEAT_EXPORT(score) int score() { return the_game().score(); }
WINGBEAT_EXPORT(best) int best() { return session().best(); }
WINGBEAT_EXPORT(seed) double seed() { return static_cast<double>(the_game().seed()); }
WINGBEAT_EXPORT(mode) Text mode() { return lend(sim::newest_ruleset().modes[the_game().mode()].name); }
WINGBEAT_EXPORT(muted) bool muted() { return session().muted(); }

}  // namespace wingbeat::wasm
