#pragma once

#include <chrono>
#include <vector>

#include "board/messages.hpp"
#include "board/store.hpp"

namespace wingbeat::board {

/// The answers to GET /api/runs, kept until the store or the contest changes. For one thread.
class TopList {
 public:
  explicit TopList(const std::string& file) : store_(file, Store::IfMissing::create) {}

  /// The JSON of the best `length` entries. `just_written` says that this process has changed the store since
  /// the last call.
  SharedContent get(const Contest& contest, int length, bool just_written);

 private:
  void reload(const Contest& contest);

  Store store_;
  Contest contest_;
  std::int64_t data_version_ = 0;
  std::chrono::steady_clock::time_point next_check_;
  std::vector<std::string> rows_;     ///< Each entry as JSON.
  std::vector<SharedContent> lists_;  ///< By length, each made when it is first asked for.
};

}  // namespace wingbeat::board
