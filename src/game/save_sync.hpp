#pragma once

#include <string_view>

#include "game/host_config.hpp"
#include "game/outbox.hpp"
#include "game/preferences.hpp"
#include "profile/profile.hpp"

namespace wingbeat::game {

/// The game's side of saving: it merges the stored save with the profile, and tells the player of trouble.
/// The shell does the reading and writing.
class SaveSync {
 public:
  SaveSync(const HostConfig& host, profile::Profile& profile, const Preferences& preferences, Outbox& outbox)
      : host_(host), profile_(profile), preferences_(preferences), outbox_(outbox) {}

  /// Merges what is `stored` into the profile, and returns what the shell must write.
  profile::SaveStep merge(std::string_view stored);
  /// Takes note of whether the shell could write it.
  void finish(bool succeeded);
  /// Whether the last attempt to save came to nothing.
  bool is_failing() const { return write_failed_ || profile_.health() == profile::SaveHealth::newer; }

  /// Hands the shell a records file to store.
  void save_records();
  /// Merges a records file into the profile, and tells the player what came of it.
  void load_records(std::string_view text);

 private:
  void warn_once(const std::string& words);

  const HostConfig& host_;
  profile::Profile& profile_;
  const Preferences& preferences_;
  Outbox& outbox_;
  bool write_failed_ = false;
  bool has_warned_ = false;
};

}  // namespace wingbeat::game
