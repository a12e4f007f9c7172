#include "game/messages.hpp"

namespace wingbeat::game {

const char* message_for(replay::Fault fault, const text::Texts& texts) {
  switch (fault) {
    case replay::Fault::not_a_replay:
      return texts.not_a_replay;
    case replay::Fault::newer_version:
      return texts.newer_replay;
    case replay::Fault::false_result:
      return texts.false_replay;
    case replay::Fault::too_long:
      return texts.long_replay;
    case replay::Fault::ambiguous:
      return texts.several_replays;
    default:
      return texts.damaged_replay;
  }
}

const char* message_for(Notice notice, const text::Texts& texts) {
  switch (notice) {
    case Notice::copied:
      return texts.copied;
    case Notice::copy_by_hand:
      return texts.copy_by_hand;
    case Notice::copy_failed:
      return texts.copy_failed;
    case Notice::unreadable_file:
      break;
  }
  return texts.unreadable_file;
}

}  // namespace wingbeat::game
