#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "profile/save_format.hpp"

namespace wingbeat::profile {

/// What a shell must do with its storage, in this order.
struct SaveStep {
  bool back_up = false;  ///< What is stored is damaged: keep a copy under another name.
  std::string text;      ///< Store this, unless it is empty.
};

/// The player's records and settings, and what of them has yet to reach a save that other windows share.
class Profile {
 public:
  /// `window_id` tells this window from all others.
  explicit Profile(std::int64_t window_id) : window_id_(window_id) {}

  /// The records to show. They include the rounds that other windows have left unfinished, as they may never
  /// come back.
  const Records& records() const { return shown_; }
  const Settings& settings() const { return settings_; }
  const std::string& last_run() const { return last_run_; }
  /// Whether the save was whole, damaged or too new when `sync` last read it.
  SaveHealth health() const { return health_; }

  /// Notes the round under way as it would end now. It stands in the save until `record` replaces it.
  void keep_unfinished(const Outcome& outcome) { unfinished_ = outcome; }
  void record(const Outcome& outcome);
  void choose(Setting setting, int value);

  /// Merges the stored text with this window's changes, and returns what the shell must write.
  SaveStep sync(std::string_view stored, Date today);
  /// Call this once the text that `sync` returned has been stored.
  void confirm_saved();

  /// For storage without a lock, where two windows that close together overwrite each other and neither is
  /// left to mend it: a save of only this window's unfinished round, to be stored apart. Empty if there is
  /// none.
  std::string unfinished_save() const;
  /// Takes a text from `unfinished_save`, whose round the next `sync` adds to the save if it is missing.
  /// Returns false if the text is unreadable.
  bool merge_unfinished_save(std::string_view note);

 private:
  /// Bests can be merged any number of times, but a round must be counted once, and a setting may
  /// overwrite another window's only when it was chosen since.
  struct Changes {
    struct Round {
      ScoreTableKey table;
      int medal;
    };

    std::vector<Round> rounds;
    Settings settings;
  };

  void sync_unfinished(Save& save, Date today) const;
  void sync_settings(Save& save);

  std::int64_t window_id_;
  Records records_;
  Records shown_;
  Settings settings_;
  std::string last_run_;
  std::optional<Outcome> unfinished_;
  std::vector<Unfinished> left_by_others_;
  Changes unsaved_;
  Changes being_saved_;
  SaveHealth health_ = SaveHealth::ok;
  bool loaded_ = false;
};

}  // namespace wingbeat::profile
