#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "contest/server/listener.hpp"

namespace wingbeat::contest {

/// How other devices reach a server that began on loopback: a listener on each of the machine's addresses,
/// once the owner has let the room in. The listener on loopback stays, so no page loses its connection. Any
/// thread may call any method.
class Doors {
 public:
  using FindHosts = std::function<std::vector<std::string>()>;

  /// Each door takes `port` if that is free.
  explicit Doors(int port, FindHosts find_hosts = network_hosts);

  void open();
  /// Waits a moment for connections, and passes them on. It also follows the machine from network to network.
  void admit(const std::function<void(const Listener::Arrival&)>& receive);

  bool is_open() const;
  /// The URLs for other devices, best first.
  std::vector<std::string> addresses() const;
  /// How many other devices have got through.
  int devices() const;

 private:
  void follow_networks();

  int port_;
  FindHosts find_hosts_;

  mutable std::mutex mutex_;  ///< Guards the rest.
  bool is_open_ = false;
  std::vector<std::shared_ptr<Listener>> listeners_;
  std::chrono::steady_clock::time_point next_look_;
  std::set<std::string> devices_;
};

}  // namespace wingbeat::contest
