#include "game/rivals.hpp"

#include <algorithm>

#include "replay/flight.hpp"
#include "replay/search.hpp"

namespace wingbeat::game {

Guests read_guests(std::string_view text) {
  replay::Reading reading = replay::verify(text);
  if (reading.fault != replay::Fault::ambiguous) return {{std::move(reading.run)}, reading.fault};
  Guests guests;
  for (const replay::Extent code : replay::locate_codes(text)) {
    if (guests.runs.size() == max_ghosts) break;
    reading = replay::verify(text.substr(code.begin, code.end - code.begin));
    if (reading.fault != replay::Fault::none) return {{}, reading.fault};
    if (!guests.runs.empty() && !reading.run.on_course_of(guests.runs.front()))
      return {{}, replay::Fault::ambiguous};
    if (std::ranges::find(guests.runs, reading.run) == guests.runs.end()) guests.runs.push_back(reading.run);
  }
  return guests;
}

replay::Fault Rivals::set_flock(std::span<const RivalText> texts) {
  replay::Fault first_fault = replay::Fault::none;
  flock_.clear();
  for (const RivalText& text : texts.first(std::min<std::size_t>(texts.size(), max_ghosts))) {
    replay::Reading reading = replay::decode(text.replay);
    if (reading.fault == replay::Fault::none)
      flock_.push_back({{std::move(reading.run), text.name}});
    else if (first_fault == replay::Fault::none)
      first_fault = reading.fault;
  }
  return first_fault;
}

const sim::Ruleset& Rivals::ruleset_for(sim::Mode mode, sim::Seed seed) const {
  const bool theirs = !guests_.empty() && guests_.front().mode == mode && guests_.front().seed == seed;
  return theirs ? *guests_.front().ruleset : sim::newest_ruleset();
}

Opponents Rivals::on_course_of(const replay::Run& plan) {
  Opponents opponents;
  for (const replay::Run& run : guests_) {
    if (run.on_course_of(plan)) opponents.ghosts.push_back({run});
  }
  if (opponents.ghosts.size() == 1) opponents.challenger = guests_.front();
  for (auto& [rival, truthful] : flock_) {
    if (!rival.run.on_course_of(plan)) continue;
    if (!truthful) truthful = replay::fly(rival.run).result == rival.run.result;
    if (rival.run == opponents.challenger)
      opponents.ghosts.front().name = rival.name;
    else if (*truthful && opponents.ghosts.size() < max_ghosts)
      opponents.ghosts.push_back(rival);
  }
  return opponents;
}

}  // namespace wingbeat::game
