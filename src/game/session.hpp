#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/outbox.hpp"
#include "game/party.hpp"
#include "game/rivals.hpp"
#include "game/round.hpp"
#include "profile/profile.hpp"
#include "text/texts.hpp"
#include "ui/input.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {

struct Options {
  std::optional<sim::Seed> seed;
  bool daily = false;
  bool intro = true;
  std::uint64_t entropy = 0;  ///< For the first seed where none is given, and to tell windows apart.
  profile::Date date;
  ui::Device device = ui::Device::keyboard;  ///< The best guess, for the hint before any input.
  bool can_fullscreen = false;
  bool has_share_sheet = false;
};

/// What outlives a screen.
class Session {
 public:
  explicit Session(const Options& options);

  // session_host.cpp: what the platform and the host say, through `Game::change`. None of it is saved.
  void set_display(ui::Display display) { viewport = ui::fit(display); }
  void set_date(profile::Date date);
  void set_mode(std::optional<sim::Mode> mode);
  /// For a contest, whose course is known only later. It holds also where the course is fixed.
  void set_seed(sim::Seed seed);
  /// A tag such as `de_AT.UTF-8`; empty to follow the settings. False where there is no such language.
  bool set_language(std::string_view tag);
  /// The system's or page's tags, best first, between commas or colons.
  void set_system_languages(std::string_view tags);
  void set_system_reduced_motion(bool reduced);
  /// In a page, keys and gamepads reach the game only while it has the focus.
  void set_hears_keys(bool hears) { hears_keys_ = hears; }
  void set_muted(bool muted);
  void set_share_url(std::string_view url);
  void set_site_colours(const present::SiteColours& colours);
  /// From 1 to `max_players`. Like a mode or a flock, it holds from the next round if one is under way.
  void set_players(int players);
  void set_fixed_course(bool fixed);
  /// Takes the first `max_ghosts`. Returns what is wrong with the first that it cannot read.
  replay::Fault set_ghosts(std::span<const RivalText> ghosts);
  void dismiss_challenger();
  void notify(Notice notice);
  /// Merges what is stored (empty, if there is no save) with this sitting's records. Call it at the start, on
  /// `SaveWanted`, and when another window has written; hold a lock, if there is one, until the step is done.
  /// After a step with text, or where storage cannot be read at all, call `finish_save`.
  profile::SaveStep sync_save(std::string_view stored);
  void finish_save(bool succeeded);
  /// For a shell that has no lock; see `profile::Profile`.
  std::string parting_note() const { return profile_.parting_note(); }
  bool adopt(std::string_view note) { return profile_.adopt(note); }

  // session_settings.cpp: what the host or the player chose, else the system's value, else the usual one.
  int setting(profile::Setting setting) const;
  /// The player's choice, which is saved.
  void choose(profile::Setting setting, int value);
  void step_setting(profile::Setting setting, int direction);
  const text::Texts& texts() const;
  present::Look look() const;
  bool hears_keys() const { return hears_keys_; }
  bool muted() const { return muted_; }
  /// Percent; 0 while muted.
  int volume() const;

  // session.cpp: the series of rounds.
  void start_round();
  /// Saves the round under way as it would end if the player never came back.
  void keep_round();
  /// At the crash. `report_round` then tells the host, once.
  void record_round();
  void report_round();
  void retry();
  void next_course();
  /// The same course where the round is about that course, and otherwise the next.
  void restart();
  void toggle_daily();
  /// Goes to the course of these runs. False, with a notice, where that would lead off a fixed course.
  bool race(std::span<const replay::Run> runs);
  /// Tells the player what is wrong with a replay.
  void refuse(replay::Fault fault);
  Share share_of(const replay::Run& run, bool by_sheet) const;

  const profile::Records& records() const { return profile_.records(); }
  /// Of the rules, mode and speed of the round.
  const profile::Board& board() const { return records().board(profile::board_key(round.run())); }
  /// The code of the last round that was recorded, in any sitting.
  const std::string& last_run() const { return profile_.last_run(); }
  int best() const;
  profile::Date date() const { return date_; }
  bool on_daily_course() const { return round.run().seed == profile::daily_seed(date_.course_day()); }
  bool fixed_course() const { return fixed_course_; }
  /// The round that has just been recorded beat the best.
  bool new_best() const { return new_best_; }

  Round round;
  Party party;
  Outbox outbox;
  ui::Viewport viewport;
  ui::Device device;
  const bool can_fullscreen;
  const bool has_share_sheet;
  /// One that has been won but not yet offered, or 0.
  int new_plumage = 0;

 private:
  void ready(sim::Seed seed, bool with_own_ghost);
  void ready_again_if_unflown();
  void record(const replay::Run& run);
  void abandon_round();
  int recorded_best() const;
  std::optional<replay::Run> own_best_on(const replay::Run& plan) const;

  profile::Profile profile_;
  profile::Settings from_host_;  ///< Each holds until the player chooses again.
  profile::Date date_;
  profile::Date round_date_;  ///< When the round began.
  Rivals rivals_;
  present::SiteColours site_colours_;
  std::string share_url_;
  int system_language_ = 0;
  bool system_reduced_motion_ = false;
  bool hears_keys_ = true;
  bool muted_ = false;
  bool fixed_course_ = false;
  bool save_trouble_told_ = false;

  sim::Seed series_seed_;                    ///< Where to go on from after the daily course.
  std::optional<sim::Seed> seed_from_host_;  ///< For the next round.
  std::optional<replay::Run> own_best_;      ///< On the course last flown.
  bool with_own_ghost_ = false;
  bool new_best_ = false;
  bool unreported_ = false;
};

}  // namespace wingbeat::game
