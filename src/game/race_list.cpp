#include "game/race_list.hpp"

#include <utility>

namespace wingbeat::game {
namespace {

struct ListedRun {
  replay::Run run;
  int line;
};

/// The course of more than half of the runs, if there is one, and otherwise any. This is Boyer and Moore's
/// vote.
sim::Course likeliest_course(const std::vector<ListedRun>& runs) {
  const sim::Course* leader = &runs.front().run.course;
  for (int lead = 0; const ListedRun& listed : runs) {
    if (lead == 0) leader = &listed.run.course;
    lead += listed.run.course == *leader ? 1 : -1;
  }
  return *leader;
}

}  // namespace

RaceList read_race_list(std::string_view text) {
  if (text.size() > replay::max_text_bytes) return {.fault = replay::Fault::too_long};
  RaceList list;
  std::vector<ListedRun> sound;
  replay::Fault first_fault = replay::Fault::no_code;
  const replay::SearchResult found = replay::find_replays(text);
  for (const replay::FoundCode& entry : found.entries) {
    replay::Verdict verdict = replay::verify(entry);
    if (verdict.fault == replay::Fault::none) {
      sound.push_back({std::move(verdict.run), entry.line});
    } else {
      if (list.bad_lines.empty()) first_fault = verdict.fault;
      list.bad_lines.push_back(entry.line);
    }
  }
  if (sound.empty()) return {.fault = first_fault};

  const sim::Course course = likeliest_course(sound);
  for (auto& [run, line] : sound) {
    if (run.course == course)
      list.runs.push_back(std::move(run));
    else
      list.lines_of_other_courses.push_back(line);
  }
  if (list.runs.size() <= list.lines_of_other_courses.size()) return {.fault = replay::Fault::ambiguous};
  return list;
}

}  // namespace wingbeat::game
