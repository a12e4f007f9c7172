#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "board/clients.hpp"
#include "board/entry_writer.hpp"
#include "board/limits.hpp"
#include "board/messages.hpp"
#include "board/page.hpp"
#include "board/top_list.hpp"

namespace wingbeat::board {

struct Settings {
  std::string file;
  ContestConfig config;
  std::vector<std::string> origins;  ///< The other sites that may post.
  int rate = default_rate;
  Files page;
};

/// Turns requests into replies. One thread calls it, and no call blocks.
class Routes {
 public:
  explicit Routes(Settings settings);

  /// Answers a request of any method but POST.
  Reply answer(const Request& request, Time now);
  /// Handles a POST. `respond` is called once, at once or later from another thread.
  void post(Request request, Time now, Respond respond);
  /// Returns when every post so far has had its reply.
  void close() { writer_.close(); }

 private:
  Reply route(const Request& request, Time now);
  SharedContent content_for(const Request& request, Time now);
  std::optional<Reply> early_refusal(const Request& request, Time now);
  bool is_allowed_origin(std::string_view origin) const;
  bool may_post(const Request& request) const;
  std::string cors_origin_for(const Request& request) const;

  Settings settings_;
  RateLimit rate_limit_;
  TopList top_list_;
  Contest cached_contest_;
  SharedContent cached_contest_json_;
  std::atomic<bool> written_ = false;
  EntryWriter writer_;
};

}  // namespace wingbeat::board
