#include "game/messages.hpp"

#include <algorithm>

#include "text/names.hpp"

namespace wingbeat::game {
namespace {

std::string line_numbers(std::span<const int> lines) {
  constexpr std::size_t most_named = 5;
  std::string numbers;
  for (const int line : lines.first(std::min(lines.size(), most_named)))
    numbers.append(numbers.empty() ? "" : ", ").append(std::to_string(line));
  if (lines.size() > most_named) numbers.append(" +").append(std::to_string(lines.size() - most_named));
  return numbers;
}

}  // namespace

std::string message_for(replay::Fault fault, const text::Language& tr) {
  switch (fault) {
    case replay::Fault::no_code:
      return tr("That is not a replay.");
    case replay::Fault::newer_version:
      return tr("That replay needs a newer version of the game.");
    case replay::Fault::false_result:
      return tr("That replay claims a false result.");
    case replay::Fault::too_long:
      return tr("That replay is too long.");
    case replay::Fault::impossible_course:
      return tr("That course is too tight.");
    case replay::Fault::ambiguous:
      return tr("Those replays are of different courses.");
    default:
      return tr("That replay is damaged or cut short.");
  }
}

std::string message_for_course(replay::Fault fault, const text::Language& tr) {
  switch (fault) {
    case replay::Fault::newer_version:
      return tr("That course needs a newer version of the game.");
    case replay::Fault::impossible_course:
      return tr("That course is too tight.");
    default:
      return tr("That course is damaged or cut short.");
  }
}

std::string message_for_lines(std::span<const int> bad, std::span<const int> of_other_courses,
                              const text::Language& tr) {
  std::string message;
  if (!of_other_courses.empty()) {
    message = tr.plural("The replay in line {lines} is of another course.",
                        "The replays in lines {lines} are of other courses.", std::ssize(of_other_courses),
                        {{"lines", line_numbers(of_other_courses)}});
  }
  if (bad.empty()) return message;
  return message.append(message.empty() ? "" : " ") +
         tr.plural("The replay in line {lines} is damaged or false. The others fly.",
                   "The replays in lines {lines} are damaged or false. The others fly.", std::ssize(bad),
                   {{"lines", line_numbers(bad)}});
}

std::string message_for(profile::LoadResult result, const text::Language& tr) {
  switch (result) {
    case profile::LoadResult::nothing_new:
      return tr("You already have everything in that file.");
    case profile::LoadResult::merged:
      return tr("The records in the file have been added to yours.");
    case profile::LoadResult::partly_merged:
      return tr("That file is damaged. What could be read has been added.");
    case profile::LoadResult::newer_version:
      return tr("That file is from a newer version of the game.");
    case profile::LoadResult::too_large:
      return tr("That file is too large to load.");
    default:
      return tr("That is not a Wingbeat records file.");
  }
}

std::string message_for(Notice notice, std::string_view file_name, const text::Language& tr) {
  switch (notice) {
    case Notice::copied:
      return tr("Copied. Send it to a rival!");
    case Notice::copy_by_hand:
      return tr("Select this text and copy it.");
    case Notice::copy_failed:
      return tr("The clipboard is not available.");
    case Notice::nothing_to_paste:
      return tr("There is nothing to paste. Copy the link first.");
    case Notice::records_saved:
      return tr("Look for {file} in your downloads.", {{"file", file_name}});
    case Notice::records_not_saved:
      return tr("The file cannot be saved in your Downloads folder.");
    case Notice::no_records_file:
      return tr("Drop your records file on this window, or put it in your Downloads folder.");
    default:
      return tr("That file cannot be read.");
  }
}

std::string medal_message(int medal, const text::Language& tr) {
  return tr("{medal} medal!", {{"medal", text::rank_name(tr, medal)}});
}

}  // namespace wingbeat::game
