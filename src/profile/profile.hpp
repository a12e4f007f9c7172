#pragma once

#include <string>
#include <string_view>

#include "profile/save_format.hpp"

namespace wingbeat::profile {

/// What a shell must do with its storage, in this order.
struct SaveStep {
  bool set_aside = false;  ///< What is stored is damaged: keep it under another name.
  std::string text;        ///< Store this, unless it is empty.
};

/// The player's records and settings, and what of them has yet to reach a save that other windows share.
class Profile {
 public:
  const Records& records() const { return records_; }
  const Settings& settings() const { return settings_; }
  /// Of the save as last read.
  SaveHealth health() const { return health_; }

  void record(const replay::Run& run, int day);
  void choose(Setting setting, int value);

  SaveStep sync(std::string_view stored);
  /// The text of the last step is stored.
  void confirm_saved();

 private:
  /// Bests can be merged any number of times, but a round must be counted once, and a setting may
  /// overwrite another window's only when it was chosen since.
  struct Changes {
    Tally tally{};
    Settings settings;
  };

  Records records_;
  Settings settings_;
  Changes unsaved_;
  Changes being_saved_;
  SaveHealth health_ = SaveHealth::sound;
  bool loaded_ = false;
};

}  // namespace wingbeat::profile
