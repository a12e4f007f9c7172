#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "present/colour/colour.hpp"
#include "present/round/flock.hpp"
#include "sim/rules.hpp"
#include "ui/input.hpp"

namespace wingbeat::game {

inline constexpr int max_players = 4;

/// The settings of the host (the command line, or a web page) and of the system. None of them is saved.
///
/// To change one, copy `Game::config()`, edit the copy and pass it to `Game::configure`. The game keeps its
/// own copy true: a setting that the player overrules changes there. What concerns the course or who flies it
/// holds from the next round, if one is under way.
struct HostConfig {
  std::optional<sim::Mode> mode;        ///< None for the player's setting.
  std::optional<sim::Seed> first_seed;  ///< Read only at the start; none for a random one.
  bool fixed_course = false;            ///< `RoundSeries` decides all that follows from it.
  std::optional<int> best;  ///< On a fixed course, from a host that knows which of several people is playing.
  int players = 1;
  std::vector<present::Ghost> ghosts;  ///< Each flies whenever its course is flown, if its result is true.

  bool intro = true;            ///< Read only at the start.
  std::optional<int> language;  ///< An index into `text::languages()`; none for the player's setting.
  bool muted = false;
  present::SiteColours colours;
  std::string share_url;  ///< The page that shared links lead to. If it is empty, Share gives the bare code.

  std::uint64_t entropy = 0;  ///< Read only at the start: for a random course, and to tell windows apart.
  Date date;
  std::string system_languages;  ///< Tags such as `de_AT.UTF-8`, best first, between commas or colons.
  bool system_reduced_motion = false;
  ui::Device device = ui::Device::keyboard;  ///< A first guess, and then that of the last press.
  bool has_keyboard_focus = true;            ///< In a page, keys and gamepads reach only a focused game.
  bool can_fullscreen = false;
  bool can_paste = false;  ///< Whether the shell answers `PasteWanted`.
  bool has_share_sheet = false;
};

}  // namespace wingbeat::game
