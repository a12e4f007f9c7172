#include "profile/profile.hpp"

#include "replay/code.hpp"
#include "sim/medals.hpp"

namespace wingbeat::profile {

void Profile::record(const Outcome& outcome) {
  records_.add(outcome, outcome.began);
  shown_.add(outcome, outcome.began);
  unsaved_.rounds.push_back({table_key(outcome.run), sim::medal_for(outcome.run.result.score)});
  last_run_ = replay::encode(outcome.run);
  unfinished_.reset();
}

void Profile::choose(Setting setting, int value) { settings_[setting] = unsaved_.settings[setting] = value; }

SaveStep Profile::sync(std::string_view stored, Date today) {
  Save save;
  being_saved_ = {};
  health_ = read_save(stored, save);
  if (health_ == SaveHealth::newer) return {};
  const std::string before = write_save(save);

  for (const Changes::Round round : unsaved_.rounds) {
    int& count = save.records.table_to_write(round.table).medal_counts[round.medal];
    count = std::min(count + 1, max_count);
  }
  sync_unfinished(save, today);
  records_.merge(save.records, today);
  save.records = shown_ = records_;
  for (const Unfinished& round : save.unfinished) {
    if (round.window_id != window_id_) shown_.add(round.outcome, today);
  }
  if (unsaved_.rounds.empty() && !save.last_run.empty()) last_run_ = save.last_run;
  save.last_run = last_run_;
  sync_settings(save);

  being_saved_ = unsaved_;
  SaveStep step{health_ == SaveHealth::damaged, write_save(save)};
  if (!step.back_up && step.text == before) {
    confirm_saved();
    return {};
  }
  return step;
}

/// A window writes only its own line, so doing this again mends a write that another window overwrote.
void Profile::sync_unfinished(Save& save, Date today) const {
  std::vector<Unfinished>& rounds = save.unfinished;
  for (const Unfinished& round : left_by_others_) {
    const auto stored = std::ranges::find(rounds, round.window_id, &Unfinished::window_id);
    if (stored == rounds.end())
      rounds.push_back(round);
    else
      *stored = round;
  }
  const auto own = std::ranges::find(rounds, window_id_, &Unfinished::window_id);
  if (own == rounds.end()) {
    if (unfinished_) rounds.push_back({window_id_, *unfinished_});
  } else if (unfinished_) {
    own->outcome = *unfinished_;
  } else {
    rounds.erase(own);
  }
  // After so many others, the first has surely been left for good.
  while (rounds.size() > max_unfinished && rounds.front().window_id != window_id_) {
    save.records.add(rounds.front().outcome, today);
    rounds.erase(rounds.begin());
  }
}

/// Another window's later choices are kept in the save, but do not change this one under the player's hands.
void Profile::sync_settings(Save& save) {
  Settings settings = settings_;
  settings.overlay(save.settings);
  settings.overlay(unsaved_.settings);
  save.settings = settings;
  if (!loaded_) settings_ = settings;
  loaded_ = true;
}

std::string Profile::unfinished_save() const {
  if (!unfinished_ || health_ == SaveHealth::newer) return {};
  return write_save({.unfinished = {{window_id_, *unfinished_}}});
}

bool Profile::merge_unfinished_save(std::string_view note) {
  Save save;
  if (read_save(note, save) != SaveHealth::ok) return false;
  for (const Unfinished& round : save.unfinished) left_by_others_.push_back(round);
  return true;
}

void Profile::confirm_saved() {
  left_by_others_.clear();
  unsaved_.rounds.erase(unsaved_.rounds.begin(), unsaved_.rounds.begin() + std::ssize(being_saved_.rounds));
  if (unsaved_.settings == being_saved_.settings) unsaved_.settings = {};
  being_saved_ = {};
}

}  // namespace wingbeat::profile
