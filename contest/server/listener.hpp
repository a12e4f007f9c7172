#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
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

/// A listening socket. One thread calls `accept`, and any may call the rest.
class Listener {
 public:
  /// Port 0 takes a free one. Throws where it cannot listen, with the cause.
  Listener(const std::string& host, int port);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  /// Listens on `port`, or if that is taken on one soon after it, or else on any.
  static std::unique_ptr<Listener> on_free_port(const std::string& host, int port);

  /// Waits a moment for a connection, and passes it to `receive`, which must close it.
  void accept(const std::function<void(Socket, const sockaddr*, int address_size)>& receive);

  /// "Let the room in": moves from loopback to all of the machine's addresses, present and future, with the
  /// next `accept`. The port and all connections stay.
  void open_to_network() { is_open_ = true; }
  bool is_open_to_network() const { return is_open_; }
  /// How many other devices have got through since.
  int devices() const;

  int port() const { return port_; }
  /// The URLs at which a browser finds the server. If it listens on all of the machine's addresses, loopback
  /// comes first.
  std::vector<std::string> addresses() const;
  /// The `addresses` that other devices can use.
  std::vector<std::string> network_addresses() const;

 private:
  void move_to_all_addresses();

  Socket socket_;
  std::string host_;  ///< In digits, as it was first bound.
  int port_ = 0;
  std::atomic<bool> is_open_ = false;
  bool has_moved_ = false;

  mutable std::mutex mutex_;  ///< Guards `peers_`.
  std::set<std::string> peers_;
};

}  // namespace wingbeat::contest
