#include "contest/server/snapshot.hpp"

#include <algorithm>

#include "contest/server/json.hpp"
#include "contest/server/limits.hpp"
#include "contest/server/wire.hpp"

namespace wingbeat::contest {

Snapshot::Snapshot(Store& store, std::string revision)
    : plan_(store.plan().value_or(Plan{})),
      unsettled_(store.unsettled()),
      roster_(plan_.contest.heats ? store.roster(plan_.contest.id) : Roster()),
      entries_(store.top(plan_.contest.id, max_list_length)),
      revision_(std::move(revision)),
      runs_(entries_.size() + 1) {}

SharedContent Snapshot::contest() {
  if (!contest_) contest_ = std::make_shared<Content>(json_type, to_json(plan_.contest));
  return contest_;
}

SharedContent Snapshot::runs(int length) {
  const std::size_t count = std::min<std::size_t>(length, entries_.size());
  if (!runs_[count]) {
    std::string text = R"({"runs":[)";
    for (std::size_t i = 0; i < count; ++i) text.append(i == 0 ? "" : ",").append(to_json(entries_[i]));
    runs_[count] = std::make_shared<Content>(json_type, text + "]}");
  }
  return runs_[count];
}

SharedContent Snapshot::state() {
  if (state_) return state_;
  wire::State state{revision_, for_page(plan_.contest), plan_.daily, {}};
  std::size_t bytes_left = max_page_replay_bytes;
  for (const Entry& entry : entries_) {
    const bool fits = entry.replay.size() <= bytes_left;
    if (fits) bytes_left -= entry.replay.size();
    state.rows.push_back(for_page(entry, fits));
  }
  state_ = std::make_shared<Content>(json_type, to_line(state));
  return state_;
}

}  // namespace wingbeat::contest
