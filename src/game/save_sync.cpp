#include "game/save_sync.hpp"

#include <utility>

#include "game/messages.hpp"

namespace wingbeat::game {

profile::SaveStep SaveSync::merge(std::string_view stored) {
  profile::SaveStep step = profile_.sync(stored, host_.date);
  const text::Language tr = preferences_.language();
  if (profile_.health() == profile::SaveHealth::newer)
    warn_once(tr("Your save is from a newer version. Nothing will be saved."));
  return step;
}

void SaveSync::finish(bool succeeded) {
  const text::Language tr = preferences_.language();
  write_failed_ = !succeeded;
  if (!succeeded) return warn_once(tr("Cannot save. Records last until you leave."));
  profile_.confirm_saved();
  if (profile_.health() == profile::SaveHealth::damaged)
    outbox_.show_notice(tr("Your save was damaged and has been set aside."));
}

void SaveSync::save_records() { outbox_.send(RecordsFileReady{profile_.records_file()}); }

void SaveSync::load_records(std::string_view text) {
  outbox_.show_notice(message_for(profile_.load_records_file(text, host_.date), preferences_.language()));
  outbox_.send(SaveWanted{});
}

void SaveSync::warn_once(const std::string& words) {
  if (!std::exchange(has_warned_, true)) outbox_.show_notice(words);
}

}  // namespace wingbeat::game
