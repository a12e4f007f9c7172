#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "contest/server/contest.hpp"

// Which site and client a request comes from, and how often a client may post.
namespace wingbeat::contest {

/// The origin of an http or https address, spelt as browsers send it.
std::optional<std::string> origin_of(std::string_view address);

/// What the rate limit counts as one client: an IPv4 address, or an IPv6 network of 64 bits.
/// Only a peer on this machine is believed to be a proxy, and only about the last address in
/// `forwarded_for`, since the client wrote any others.
std::string client_of(std::string_view peer, std::string_view forwarded_for);

/// Whether the client that `client_of` names is on this machine.
bool is_this_machine(std::string_view peer, std::string_view forwarded_for);

class RateLimit {
 public:
  /// A `per_minute` of 0 is no limit.
  explicit RateLimit(int per_minute) : per_minute_(per_minute) {}

  /// Counts a request. Returns 0 if it is within the limit, and otherwise the seconds until one will be.
  Time seconds_to_wait(const std::string& client, Time now);

 private:
  /// A client's minute begins with its first request.
  struct Minute {
    Time start = 0;
    int requests = 0;

    bool holds(Time time) const { return time >= start && time < start + 60; }
  };

  int per_minute_;
  std::map<std::string, Minute> minutes_;
  Minute since_sweep_;
};

}  // namespace wingbeat::contest
