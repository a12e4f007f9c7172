#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "board/clerk.hpp"
#include "board/clients.hpp"
#include "board/limits.hpp"
#include "board/messages.hpp"
#include "board/page.hpp"
#include "board/top_list.hpp"

namespace wingbeat::board {

struct Settings {
  std::string file;
  Plan plan;
  std::vector<std::string> origins;  ///< The other sites that may post.
  int rate = default_rate;
  Files page;
};

/// What the server answers. One thread calls it, and no call waits.
class Routes {
 public:
  explicit Routes(Settings settings);

  /// For any method but POST.
  Reply answer(const Request& request, Time now);
  /// `respond` is called once, at once or later from another thread.
  void post(Request request, Time now, Respond respond);
  /// Returns when every post so far has had its reply.
  void close() { clerk_.close(); }

 private:
  Reply route(const Request& request, Time now);
  SharedContent content_for(const Request& request, Time now);
  std::optional<Reply> turn_away(const Request& request, Time now);
  bool is_named(std::string_view origin) const;
  bool may_post(const Request& request) const;
  std::string reader_for(const Request& request) const;

  Settings settings_;
  RateLimit rate_limit_;
  TopList top_list_;
  Contest described_;
  SharedContent description_;
  std::atomic<bool> written_ = false;
  Clerk clerk_;
};

}  // namespace wingbeat::board
