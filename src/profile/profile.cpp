#include "profile/profile.hpp"

#include <utility>

#include "base/random.hpp"
#include "replay/code.hpp"

namespace wingbeat::profile {

int Profile::tries_for(const replay::Run& run) const {
  const std::string code = replay::encode(run);
  const ScoreTable& table = records_.table(table_key(run));
  for (const SavedRun* saved : {&table.daily, &table.best, &own_.last_run}) {
    if (saved->code == code) return saved->tries;
  }
  return 0;
}

void Profile::record_so_far(const Outcome& outcome) {
  RoundCounts counts = RoundCounts::of(outcome);
  counts.scoreless = 0;  // It may score yet, and no count may fall.
  record(outcome, counts);
}

void Profile::record(const Outcome& outcome) {
  record(outcome, RoundCounts::of(outcome));
  own_.last_run = {.entry = entry_of(outcome.run),
                   .code = replay::encode(outcome.run),
                   .tries = records_.tries_so_far(outcome)};
  open_round_ = {};
}

void Profile::record(const Outcome& outcome, const RoundCounts& counts) {
  if (open_round_.id == 0) {
    open_round_.id =
        Random(std::uint64_t(window_id_), std::uint64_t(records_.rounds())).between(1, max_count);
    open_round_.apart = closing_;
  }
  const RoundCounts gained = counts.excess_over(open_round_.counted);
  open_round_.counted.add(gained);
  if (open_round_.apart) {
    records_.count(DeviceId(Random(std::uint64_t(window_id_)).next() % sim::max_seed) + 1, gained);
  } else {
    own_.counts.add(gained);
    records_.count(device_, gained);
  }
  records_.add(outcome, open_round_.id, outcome.began);
}

SaveStep Profile::sync(std::string_view stored, Date today) {
  Save save;
  health_ = read_save(stored, save);
  if (health_ == SaveHealth::newer) return {};
  const std::string before = write_save(save);

  // A window that has counted rounds under one id keeps it, or they would count under both.
  if (save.device != no_device && !records_.counts.contains(device_)) device_ = save.device;
  save.records.count(device_, own_.counts.excess_over(stored_.counts));
  records_.merge(save.records, today);

  // A course that is missing from a wiped or damaged save was not removed by the player.
  if (save.device == no_device || health_ != SaveHealth::ok) stored_.library = {};
  own_.library.follow(stored_.library, save.library);
  stored_.library = std::exchange(save.library, own_.library);
  if (own_.last_run == stored_.last_run && !save.last_run.code.empty()) own_.last_run = save.last_run;
  stored_.last_run = std::exchange(save.last_run, own_.last_run);

  records_.forget_old_bests(own_.library);
  save.records = records_;
  sync_settings(save);
  being_saved_ = own_;
  settings_being_saved_ = unsaved_settings_;

  const bool back_up = health_ == SaveHealth::damaged;
  if (!back_up && write_save(save) == before) {
    confirm_saved();
    return {};
  }
  if (save.device == no_device) save.device = device_;
  return {back_up, write_save(save)};
}

/// Another window's later choices are kept in the save, but do not change this one under the player's hands.
void Profile::sync_settings(Save& save) {
  Settings settings = settings_;
  settings.overlay(save.settings);
  settings.overlay(unsaved_settings_);
  save.settings = settings;
  if (!loaded_) settings_ = settings;
  loaded_ = true;
}

void Profile::confirm_saved() {
  stored_ = being_saved_;
  if (unsaved_settings_ == settings_being_saved_) unsaved_settings_ = {};
}

std::string Profile::parting_note() const {
  if (open_round_.id == 0 || health_ == SaveHealth::newer) return {};
  Save note;
  note.records = records_;
  return write_save(note);
}

bool Profile::merge_note(std::string_view note, Date today) {
  Save save;
  if (read_save(note, save) == SaveHealth::newer) return false;
  records_.merge(save.records, today);
  return true;
}

}  // namespace wingbeat::profile
