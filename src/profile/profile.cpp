#include "profile/profile.hpp"

namespace wingbeat::profile {

void Profile::record(const replay::Run& run, int day) {
  records_.add(run, day);
  ++unsaved_.tally[medal_for(run.result.score)];
}

void Profile::choose(Setting setting, int value) { settings_[setting] = unsaved_.settings[setting] = value; }

SaveStep Profile::sync(std::string_view stored) {
  Save save;
  being_saved_ = {};
  health_ = read_save(stored, save);
  if (health_ == SaveHealth::newer) return {};
  const std::string before = write_save(save);

  for (std::size_t medal = 0; medal < unsaved_.tally.size(); ++medal)
    save.records.tally[medal] = std::min(save.records.tally[medal] + unsaved_.tally[medal], max_count);
  records_.merge(save.records);
  save.records.merge(records_);

  // Another window's later choices are kept in the save, but do not change this one under the player's hands.
  Settings settings = settings_;
  settings.overlay(save.settings);
  settings.overlay(unsaved_.settings);
  save.settings = settings;
  if (!loaded_) settings_ = settings;
  loaded_ = true;

  being_saved_ = unsaved_;
  SaveStep step{health_ == SaveHealth::damaged, write_save(save)};
  if (!step.set_aside && step.text == before) {
    confirm_saved();
    return {};
  }
  return step;
}

void Profile::confirm_saved() {
  for (std::size_t medal = 0; medal < unsaved_.tally.size(); ++medal)
    unsaved_.tally[medal] -= being_saved_.tally[medal];
  if (unsaved_.settings == being_saved_.settings) unsaved_.settings = {};
  being_saved_ = {};
}

}  // namespace wingbeat::profile
