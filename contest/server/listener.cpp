#include "contest/server/listener.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <system_error>

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

namespace wingbeat::contest {
namespace {

sockaddr_storage address_of(int descriptor) {
  sockaddr_storage address{};
  socklen_t size = sizeof address;
  getsockname(descriptor, reinterpret_cast<sockaddr*>(&address), &size);
  return address;
}

/// This machine's IPv4 addresses on its networks. Those of containers and tunnels, which a room's devices
/// cannot reach, come last.
std::vector<std::string> network_hosts() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<std::string> hosts;
  std::vector<std::string> virtual_hosts;
  for (const ifaddrs* one = first; one; one = one->ifa_next) {
    const bool is_outward = (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (is_outward && one->ifa_addr && one->ifa_addr->sa_family == AF_INET) {
      const std::string_view name = one->ifa_name;
      const bool is_virtual = (one->ifa_flags & IFF_POINTOPOINT) != 0 || name.starts_with("docker") ||
                              name.starts_with("br-") || name.starts_with("virbr");
      (is_virtual ? virtual_hosts : hosts).push_back(numeric_host(one->ifa_addr));
    }
  }
  hosts.insert(hosts.end(), virtual_hosts.begin(), virtual_hosts.end());
  return hosts;
}

}  // namespace

std::string numeric_host(const sockaddr* address) {
  const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  std::array<char, NI_MAXHOST> host{};
  getnameinfo(address, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  const std::string text = host.data();
  return text.substr(0, text.find('%'));
}

Listener::Listener(const std::string& host, int port) {
  const std::string failure = "cannot listen on " + host + ", port " + std::to_string(port);
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found)) {
    throw std::runtime_error(failure + ": " + gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);

  descriptor_ = socket(found->ai_family, SOCK_STREAM, 0);
  // Without this, a restart would have to wait for the last run's connections to be forgotten.
  const int on = 1;
  if (descriptor_ < 0 || setsockopt(descriptor_, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
      bind(descriptor_, found->ai_addr, found->ai_addrlen) != 0 || listen(descriptor_, SOMAXCONN) != 0) {
    const int error = errno;
    if (descriptor_ >= 0) close(descriptor_);
    const std::string advice = error == EADDRINUSE ? "; choose another with --port" : "";
    throw std::runtime_error(failure + ": " + std::generic_category().message(error) + advice);
  }
}

Listener::~Listener() { close(descriptor_); }

int Listener::port() const {
  const sockaddr_storage address = address_of(descriptor_);
  return ntohs(address.ss_family == AF_INET ? reinterpret_cast<const sockaddr_in&>(address).sin_port
                                            : reinterpret_cast<const sockaddr_in6&>(address).sin6_port);
}

std::vector<std::string> Listener::addresses() const {
  const sockaddr_storage address = address_of(descriptor_);
  std::vector hosts{numeric_host(reinterpret_cast<const sockaddr*>(&address))};
  if (hosts.front() == "0.0.0.0" || hosts.front() == "::") {
    hosts = network_hosts();
    hosts.insert(hosts.begin(), address.ss_family == AF_INET ? "127.0.0.1" : "::1");
  }
  for (std::string& host : hosts) {
    if (host.find(':') != std::string::npos) host.insert(0, 1, '[').push_back(']');
    host.insert(0, "http://").append(":").append(std::to_string(port())).append("/");
  }
  return hosts;
}

std::vector<std::string> Listener::network_addresses() const {
  std::vector<std::string> all = addresses();
  std::erase_if(all, [](const std::string& url) {
    return url.starts_with("http://127.") || url.starts_with("http://[::1]");
  });
  return all;
}

}  // namespace wingbeat::contest
