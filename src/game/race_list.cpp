#include "game/race_list.hpp"

#include <utility>

#include "pilot/course_proof.hpp"

namespace wingbeat::game {

RaceList read_race_list(std::string_view text) {
  if (text.size() > replay::max_text_bytes) return {.fault = replay::Fault::too_long};
  RaceList list;
  replay::Fault first_fault = replay::Fault::not_a_replay;
  const replay::SearchResult found = replay::find_replays(text);
  for (const replay::Entry& entry : found.entries) {
    replay::Verdict verdict = replay::verify_entry(entry);
    if (verdict.fault != replay::Fault::none) {
      if (list.bad_lines.empty()) first_fault = verdict.fault;
      list.bad_lines.push_back(entry.line);
    } else if (list.runs.empty() || verdict.run.course == list.runs.front().course) {
      list.runs.push_back(std::move(verdict.run));
    } else {
      return {.fault = replay::Fault::ambiguous};
    }
  }
  if (list.runs.empty()) return {.fault = first_fault};
  if (!pilot::is_passable(list.runs.front().course)) return {.fault = replay::Fault::impossible_course};
  return list;
}

}  // namespace wingbeat::game
