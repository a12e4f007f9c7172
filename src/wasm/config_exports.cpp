// Turns what the page and the browser say into the game's `HostConfig`.
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "profile/save_format.hpp"
#include "sim/parse.hpp"
#include "wasm/instance.hpp"
#include "wasm/run.hpp"

namespace wingbeat::wasm {

/// Each is 0xRRGGBB; none for the game's own.
struct Colours {
  std::optional<int> bird;
  std::optional<int> obstacle;
  std::optional<int> sky;
  std::optional<int> panel;
};

/// What the browser and the page's styles say. `game::HostConfig` describes the fields.
struct Environment {
  double entropy;
  ui::Device first_device;
  bool can_fullscreen;
  bool has_share_sheet;
  int minutes;
  int zone_minutes;
  Text languages;
  bool reduced_motion;
  bool has_keyboard_focus;
  Colours colours;
};

struct Attribute {
  Text name;
  std::optional<Text> value;  ///< Without spaces around it; none if the attribute was removed.
  Text url;                   ///< The value as a whole address, if it can be read as one.
};

struct Ghost {
  Text replay;
  Text name;
};

/// The environment comes whole. Attributes and ghosts come when the page sets them, because setting one
/// overrules the player's choice, even if its value stays the same.
struct Config {
  Environment environment;
  List<Attribute> attributes;  ///< Applied in this order.
  std::optional<List<Ghost>> ghosts;
};

/// For the console: something that the page gave was ignored.
struct Warning {
  Text subject;  ///< An attribute's name, or a phrase.
  Text reason;
};

namespace {

game::Game* instance = nullptr;
/// What has become of the race that the `ghost` attribute asked for.
enum class GhostRace : std::uint8_t { none, begun, replaced };
GhostRace ghost_race = GhostRace::none;

/// Passes a config to the game. The first one starts it.
void commit(const game::HostConfig& config) {
  if (instance == nullptr)
    instance = new game::Game(config);
  else
    instance->configure(config);
}

void apply_environment(const Environment& environment, game::HostConfig& config) {
  if (instance == nullptr) config.device = environment.first_device;
  config.entropy = static_cast<std::uint64_t>(environment.entropy);
  config.can_fullscreen = environment.can_fullscreen;
  config.can_paste = true;
  config.has_share_sheet = environment.has_share_sheet;
  config.date = {environment.minutes, environment.zone_minutes};
  config.system_languages = environment.languages;
  config.system_reduced_motion = environment.reduced_motion;
  config.has_keyboard_focus = environment.has_keyboard_focus;
  const auto& [bird, obstacle, sky, panel] = environment.colours;
  config.colours = {.bird = bird, .obstacle = obstacle, .sky = sky, .panel = panel};
}

void apply_ghosts(List<Ghost> ghosts, game::HostConfig& config, std::vector<Warning>& warnings) {
  config.ghosts.clear();
  replay::Fault first_fault = replay::Fault::none;
  for (const Ghost& ghost : ghosts) {
    replay::Verdict verdict = replay::decode(ghost.replay);
    if (verdict.fault == replay::Fault::none)
      config.ghosts.push_back({std::move(verdict.run), std::string(ghost.name)});
    else if (first_fault == replay::Fault::none)
      first_fault = verdict.fault;
  }
  if (first_fault != replay::Fault::none)
    warnings.push_back({"one or more of the ghosts", error_message(first_fault)});
}

constexpr std::string_view seed_range = "Use a whole number within ±(2^53 - 1)";

/// Asks the game for the course in a value of `course`. Returns advice unless that can be flown.
std::string request_course(Text value) {
  const std::optional<sim::Seed> seed = sim::parse_seed(value);
  the_game().request_course(seed);
  if (seed || value.empty()) return "";
  const replay::CourseVerdict found = replay::decode_course(value);
  if (found.fault == replay::Fault::no_code) return std::string(seed_range) + ", or a course code.";
  if (found.fault == replay::Fault::none && the_game().admits(found.course)) {
    the_game().request_course(found.course);
    return "";
  }
  // The game tells the player, who may have followed a link, or lists the courses if there are several.
  if (the_game().open(value) == replay::Fault::none && found.fault == replay::Fault::ambiguous) return "";
  return found.fault == replay::Fault::none
             ? "That course is too tight."
             : "Use one whole course code, of this version of the game or an earlier one.";
}

/// Begins the race in a value of `ghost`. Returns what is wrong with it, if anything.
std::string request_race(Text value) {
  the_game().leave_race();
  const replay::Fault fault = value.empty() ? replay::Fault::none : the_game().race(value);
  ghost_race = the_game().racing() ? GhostRace::begun : GhostRace::none;
  return std::string(error_message(fault));
}

/// Sets what an attribute stands for, or its default if the value is absent or invalid.
/// Returns advice for an invalid value, and otherwise nothing.
std::string apply_attribute(const Attribute& attribute, game::HostConfig& config) {
  const std::string name(attribute.name);
  const Text value = attribute.value.value_or("");
  const auto unless = [&](bool valid, const std::string& advice) {
    return valid || value.empty() ? "" : advice;
  };
  const auto set_flag = [&](bool& flag) {
    // Presence means true, as for any boolean attribute; but frameworks write `muted="false"`.
    flag = attribute.value &&
           (value.empty() || equals_ignoring_case(value, "true") || equals_ignoring_case(value, name));
    return unless(flag || equals_ignoring_case(value, "false"), "Use true or false.");
  };

  if (name == "muted") return set_flag(config.muted);
  if (name == "fixed-course") return set_flag(config.fixed_course);
  if (name == "init-intro") {
    config.intro = !equals_ignoring_case(value, "false");
    return unless(!config.intro || equals_ignoring_case(value, "true"), "Use true or false.");
  }
  if (name == "init-seed") {
    config.first_seed = sim::parse_seed(value);
    return unless(config.first_seed.has_value(), std::string(seed_range) + ".");
  }
  if (name == "mode") {
    config.mode = sim::parse_mode(value);
    return unless(config.mode.has_value(), "Use one of: " + sim::mode_names() + ".");
  }
  if (name == "lang") {
    config.language = text::find_language(value);
    return unless(config.language.has_value(), "Use one of: " + text::language_tags() + ".");
  }
  if (name == "players") {
    const sim::Seed players = sim::parse_seed(value).value_or(0);
    const bool valid = players >= 1 && players <= game::max_players;
    config.players = valid ? static_cast<int>(players) : 1;
    static_assert(game::max_players == 4);
    return unless(valid, "Use one of: 1, 2, 3, 4.");
  }
  if (name == "share-url") {
    config.share_url = attribute.url;
    return unless(!attribute.url.empty(), "Use an address that starts with https://, http://, / or ./");
  }
  if (name == "ghost" || name == "course") {
    // These two are requests to a running game, which may change its config.
    commit(config);
    std::string advice = name == "ghost" ? request_race(value) : request_course(value);
    config = the_game().config();
    return advice;
  }
  return "The game has no such attribute.";
}

}  // namespace

game::Game& the_game() { return *instance; }

bool has_left_ghost() {
  return ghost_race == GhostRace::replaced || (ghost_race == GhostRace::begun && !the_game().racing());
}

/// Opens what the player has pasted or dropped.
WINGBEAT_EXPORT(open_text) void open_text(Text text) {
  const bool leads_elsewhere =
      the_game().open(text) == replay::Fault::none && profile::find_saves(text).empty();
  if (leads_elsewhere && ghost_race == GhostRace::begun) ghost_race = GhostRace::replaced;
}

/// See `game::HostConfig::best`.
WINGBEAT_EXPORT(set_best) void set_best(std::optional<int> best) {
  game::HostConfig config = the_game().config();
  config.best = best;
  commit(config);
}

/// The first call starts the game, and comes before all other exports.
WINGBEAT_EXPORT(configure) List<Warning> configure(Config given) {
  game::HostConfig config = instance == nullptr ? game::HostConfig{} : instance->config();
  std::vector<Warning> warnings;
  apply_environment(given.environment, config);
  if (given.ghosts) apply_ghosts(*given.ghosts, config, warnings);
  for (const Attribute& attribute : given.attributes) {
    std::string advice = apply_attribute(attribute, config);
    if (!advice.empty()) warnings.push_back({attribute.name, temporary(std::move(advice))});
  }
  commit(config);
  return temporary(std::move(warnings));
}

}  // namespace wingbeat::wasm
