#include "game/messages.hpp"

#include <algorithm>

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
    case replay::Fault::impossible_course:
      return texts.impossible_course;
    case replay::Fault::ambiguous:
      return texts.several_replays;
    default:
      return texts.damaged_replay;
  }
}

const char* message_for_course(replay::Fault fault, const text::Texts& texts) {
  switch (fault) {
    case replay::Fault::newer_version:
      return texts.newer_course;
    case replay::Fault::ambiguous:
      return texts.several_courses;
    case replay::Fault::impossible_course:
      return texts.impossible_course;
    default:
      return texts.damaged_course;
  }
}

std::string message_for_lines(std::span<const int> lines, const text::Texts& texts) {
  constexpr std::size_t most_named = 5;
  std::string numbers;
  for (const int line : lines.first(std::min(lines.size(), most_named)))
    numbers.append(numbers.empty() ? "" : ", ").append(std::to_string(line));
  if (lines.size() > most_named) numbers.append(" +").append(std::to_string(lines.size() - most_named));
  return text::fill(lines.size() == 1 ? texts.bad_line : texts.bad_lines, numbers);
}

const char* message_for(Notice notice, const text::Texts& texts) {
  switch (notice) {
    case Notice::copied:
      return texts.copied;
    case Notice::copy_by_hand:
      return texts.copy_by_hand;
    case Notice::copy_failed:
      return texts.copy_failed;
    case Notice::records_saved:
      return texts.records_saved;
    case Notice::records_not_saved:
      return texts.records_not_saved;
    case Notice::no_records_file:
      return texts.no_records_file;
    case Notice::unreadable_file:
      break;
  }
  return texts.unreadable_file;
}

}  // namespace wingbeat::game
