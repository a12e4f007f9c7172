#include "contest/server/doors.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "contest/server/limits.hpp"

namespace wingbeat::contest {

using namespace std::chrono_literals;

Doors::Doors(int port, FindHosts find_hosts) : port_(port), find_hosts_(std::move(find_hosts)) {}

void Doors::open() {
  const std::scoped_lock lock(mutex_);
  is_open_ = true;
  follow_networks();
}

void Doors::follow_networks() {
  next_look_ = std::chrono::steady_clock::now() + 2s;
  std::vector<std::shared_ptr<Listener>> listeners;
  for (const std::string& host : find_hosts_()) {
    const auto known = std::ranges::find(listeners_, host, &Listener::host);
    try {
      listeners.push_back(known != listeners_.end() ? *known : Listener::on_free_port(host, port_));
    } catch (const std::runtime_error&) {
      // An address that has just come or gone takes no listener. The next look tries again.
      continue;
    }
  }
  listeners_ = std::move(listeners);
}

void Doors::admit(const std::function<void(const Listener::Arrival&)>& receive) {
  std::unique_lock lock(mutex_);
  if (is_open_ && std::chrono::steady_clock::now() >= next_look_) follow_networks();
  const std::vector<std::shared_ptr<Listener>> listeners = listeners_;
  lock.unlock();

  Listener::accept(listeners, 100ms, [&](const Listener::Arrival& arrival) {
    const std::string peer = numeric_host(arrival.address);
    if (std::ranges::find(listeners, peer, &Listener::host) == listeners.end()) {
      const std::scoped_lock counting(mutex_);
      if (devices_.size() < max_connections) devices_.insert(peer);
    }
    receive(arrival);
  });
}

bool Doors::is_open() const {
  const std::scoped_lock lock(mutex_);
  return is_open_;
}

std::vector<std::string> Doors::addresses() const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> all;
  all.reserve(listeners_.size());
  for (const auto& listener : listeners_) all.push_back(listener->addresses().front());
  return all;
}

int Doors::devices() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(devices_.size());
}

}  // namespace wingbeat::contest
