#pragma once

#include <string>
#include <vector>

#include <sys/socket.h>

namespace wingbeat::contest {

/// An IPv4 or IPv6 address in digits, without its port.
std::string numeric_host(const sockaddr* address);

/// A listening socket.
class Listener {
 public:
  /// Port 0 takes a free one. Throws where it cannot listen, with the cause.
  Listener(const std::string& host, int port);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  int descriptor() const { return descriptor_; }
  int port() const;
  /// The URLs at which a browser finds the server. If it listens on all of the machine's addresses, loopback
  /// comes first.
  std::vector<std::string> addresses() const;
  /// The `addresses` that other devices can use.
  std::vector<std::string> network_addresses() const;

 private:
  int descriptor_ = -1;
};

}  // namespace wingbeat::contest
