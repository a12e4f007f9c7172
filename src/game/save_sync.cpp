#include "game/save_sync.hpp"

#include <utility>

namespace wingbeat::game {
namespace {

const char* message_for(profile::LoadResult result, const text::Texts& texts) {
  switch (result) {
    case profile::LoadResult::nothing_new:
      return texts.records_not_new;
    case profile::LoadResult::merged:
      return texts.records_loaded;
    case profile::LoadResult::partly_merged:
      return texts.damaged_records;
    case profile::LoadResult::newer_version:
      return texts.newer_records;
    case profile::LoadResult::too_large:
      return texts.large_records;
    case profile::LoadResult::not_records:
      break;
  }
  return texts.not_records;
}

}  // namespace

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

void SaveSync::save_records() {
  outbox_.send(RecordsFileReady{profile_.records_file()});
  outbox_.send(SaveWanted{});
}

void SaveSync::load_records(std::string_view text) {
  outbox_.show_notice(message_for(profile_.load_records_file(text, host_.date), preferences_.texts()));
  outbox_.send(SaveWanted{});
}

void SaveSync::warn_once(const char* words) {
  if (!std::exchange(has_warned_, true)) outbox_.show_notice(words);
}

}  // namespace wingbeat::game
