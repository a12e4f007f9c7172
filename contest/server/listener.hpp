#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct sockaddr;  // NOLINT(readability-identifier-naming): it is the system's.

namespace wingbeat::contest {

#ifdef _WIN32
using Socket = std::uintptr_t;
#else
using Socket = int;
#endif

/// An IPv4 or IPv6 address in digits, without its port.
std::string numeric_host(const sockaddr* address);

/// This machine's IPv4 addresses on its networks. Those of containers and tunnels, which a room's devices
/// cannot reach, come last.
std::vector<std::string> network_hosts();

/// A listening socket.
class Listener {
 public:
  /// Port 0 takes a free one. Throws where it cannot listen, with the cause.
  Listener(const std::string& host, int port);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  /// Listens on `port`, or if that is taken on one soon after it, or else on any.
  static std::unique_ptr<Listener> on_free_port(const std::string& host, int port);

  /// A new connection, which its receiver must close.
  struct Arrival {
    Socket socket;
    const sockaddr* address;  ///< Lives until `receive` returns.
    int address_size;
  };
  /// Waits for connections to any of the listeners, and passes on those that come.
  static void accept(std::span<const std::shared_ptr<Listener>> listeners, std::chrono::milliseconds patience,
                     const std::function<void(const Arrival&)>& receive);

  /// A copy of the socket, which the caller must close.
  Socket duplicate() const;
  std::string host() const;
  int port() const;
  /// The URLs at which a browser finds the server. If it listens on all of the machine's addresses, loopback
  /// comes first.
  std::vector<std::string> addresses() const;
  /// The `addresses` that other devices can use.
  std::vector<std::string> network_addresses() const;

 private:
  Socket socket_;
};

}  // namespace wingbeat::contest
