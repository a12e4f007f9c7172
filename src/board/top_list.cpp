#include "board/top_list.hpp"

#include <algorithm>

#include "board/json.hpp"
#include "board/limits.hpp"

namespace wingbeat::board {
namespace {

/// Asking whether another process has written takes file locks, which would be much of a request's cost.
constexpr std::chrono::milliseconds between_looks{1};

}  // namespace

SharedContent TopList::get(const Contest& contest, int length, bool just_written) {
  const auto now = std::chrono::steady_clock::now();
  if (just_written || now >= next_check_ || contest != contest_) {
    const std::int64_t data_version = store_.data_version();
    if (data_version != data_version_ || contest != contest_) reload(contest);
    data_version_ = data_version;
    next_check_ = now + between_looks;
  }

  const std::size_t count = std::min<std::size_t>(length, rows_.size());
  if (!lists_[count]) {
    std::string text = R"({"runs":[)";
    for (std::size_t i = 0; i < count; ++i) text.append(i == 0 ? "" : ",").append(rows_[i]);
    lists_[count] = std::make_shared<Content>(json_type, text + "]}");
  }
  return lists_[count];
}

void TopList::reload(const Contest& contest) {
  const std::vector<Entry> entries = store_.top(contest, max_list_length);
  contest_ = contest;
  rows_.clear();
  for (const Entry& entry : entries) rows_.push_back(to_json(entry));
  lists_.assign(rows_.size() + 1, nullptr);
}

}  // namespace wingbeat::board
