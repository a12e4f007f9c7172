#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "contest/server/clients.hpp"
#include "contest/server/http_types.hpp"
#include "contest/server/limits.hpp"
#include "contest/server/listener.hpp"
#include "contest/server/room_thread.hpp"
#include "contest/server/static_files.hpp"
#include "contest/server/store_thread.hpp"

namespace wingbeat::contest {

struct Settings {
  std::string file;                  ///< A store that has a plan.
  std::vector<std::string> origins;  ///< The other sites that may post.
  int rate = default_rate;
  Files files;
  std::string owner_key;
  /// Finds the addresses at which other devices reach the server. A laptop may join a network at any time.
  std::function<std::vector<std::string>()> network_addresses = [] { return std::vector<std::string>(); };
  StoreThread::Uptime uptime = [start = std::chrono::steady_clock::now()] {
    return Time{
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - start).count()};
  };
  // With these, the owner's page can let the room in and stop the server. `serve` has neither.
  Listener* listener = nullptr;
  std::function<void()> stop;
};

/// Turns requests into replies. One thread calls it, and no call blocks.
class Routes {
 public:
  explicit Routes(Settings settings);

  /// Answers a request of any method but POST.
  Reply answer(const Request& request, Time now);
  /// Handles a POST. `respond` is called once, at once or later from another thread.
  void post(const Request& request, Time now, Respond respond);
  /// Returns when every post so far has had its reply.
  void close() {
    room_.close();
    store_.close();
  }

 private:
  Reply route(const Request& request, Time now);
  SharedContent content_for(const Request& request, Time now);
  std::optional<Reply> check_post(const Request& request, Time now);
  Reply answer_at_once(const Request& request, Time now);
  Json control_host(const Json& body) const;
  bool is_allowed_origin(std::string_view origin) const;
  bool may_post(const Request& request) const;
  std::string cors_origin_for(const Request& request) const;

  Settings settings_;
  RateLimit rate_limit_;
  StoreThread store_;
  RoomThread room_{store_};
};

}  // namespace wingbeat::contest
