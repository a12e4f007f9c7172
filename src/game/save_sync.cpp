#include "game/save_sync.hpp"

#include <utility>

namespace wingbeat::game {

profile::SaveStep SaveSync::merge(std::string_view stored) {
  profile::SaveStep step = profile_.sync(stored, host_.date);
  if (profile_.health() == profile::SaveHealth::newer) warn_once(preferences_.texts().newer_save);
  return step;
}

void SaveSync::finish(bool succeeded) {
  if (!succeeded) return warn_once(preferences_.texts().cannot_save);
  profile_.confirm_saved();
  if (profile_.health() == profile::SaveHealth::damaged)
    outbox_.show_notice(preferences_.texts().damaged_save);
}

void SaveSync::warn_once(const char* words) {
  if (!std::exchange(has_warned_, true)) outbox_.show_notice(words);
}

}  // namespace wingbeat::game
