#include "contest/server/listener.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <iostream>
#include <stdexcept>
#include <system_error>

#include "contest/server/limits.hpp"
#include "contest/server/sockets.hpp"

namespace wingbeat::contest {
namespace {

struct Interface {
  std::string host;
  bool is_virtual;
};

constexpr auto no_socket = static_cast<Socket>(-1);

#ifdef _WIN32

constexpr int port_taken = WSAEADDRINUSE;
const auto poll = WSAPoll;
const auto close = closesocket;
int last_error() { return WSAGetLastError(); }

void start_sockets() {
  WSADATA ignored;
  WSAStartup(MAKEWORD(2, 2), &ignored);
}

/// Windows needs no SO_REUSEADDR for a restart, and with it would let two servers share a port.
bool set_options(Socket socket) {
  u_long on = 1;
  return ioctlsocket(socket, FIONBIO, &on) == 0;
}

std::vector<Interface> interfaces() {
  std::vector<IP_ADAPTER_ADDRESSES> room(1024);
  auto size = static_cast<ULONG>(room.size() * sizeof room[0]);
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, room.data(), &size) != 0) return {};
  std::vector<Interface> all;
  for (const IP_ADAPTER_ADDRESSES* one = room.data(); one; one = one->Next) {
    if (one->OperStatus != IfOperStatusUp || one->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    // The adapters of virtual machines pass for Ethernet, but have no gateway.
    const bool is_wire_or_radio = one->IfType == IF_TYPE_ETHERNET_CSMACD || one->IfType == IF_TYPE_IEEE80211;
    for (const auto* address = one->FirstUnicastAddress; address; address = address->Next)
      all.push_back(
          {numeric_host(address->Address.lpSockaddr), !is_wire_or_radio || !one->FirstGatewayAddress});
  }
  return all;
}

#else

constexpr int port_taken = EADDRINUSE;
int last_error() { return errno; }
void start_sockets() {}

/// Without SO_REUSEADDR, a restart would have to wait for the last run's connections to be forgotten.
bool set_options(Socket socket) {
  const int on = 1;
  return setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
         fcntl(socket, F_SETFD, FD_CLOEXEC) == 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

std::vector<Interface> interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<Interface> all;
  for (const ifaddrs* one = first; one; one = one->ifa_next) {
    const bool is_outward = (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!is_outward || !one->ifa_addr || one->ifa_addr->sa_family != AF_INET) continue;
    const std::string_view name = one->ifa_name;
    const bool is_virtual = (one->ifa_flags & IFF_POINTOPOINT) != 0 || name.starts_with("docker") ||
                            name.starts_with("br-") || name.starts_with("virbr");
    all.push_back({numeric_host(one->ifa_addr), is_virtual});
  }
  return all;
}

#endif

/// This machine's IPv4 addresses on its networks. Those of containers and tunnels, which a room's devices
/// cannot reach, come last.
std::vector<std::string> network_hosts() {
  const std::vector<Interface> all = interfaces();
  std::vector<std::string> hosts;
  for (const bool is_virtual : {false, true}) {
    for (const Interface& one : all) {
      if (one.is_virtual == is_virtual) hosts.push_back(one.host);
    }
  }
  return hosts;
}

Socket listen_on(const std::string& host, int port) {
  start_sockets();
  const std::string failure = "cannot listen on " + host + ", port " + std::to_string(port);
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found)) {
    throw std::runtime_error(failure + ": " + gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);

  // NOLINTNEXTLINE(readability-redundant-casting): on Windows, the types differ.
  const auto size = static_cast<socklen_t>(found->ai_addrlen);
  const Socket made = socket(found->ai_family, SOCK_STREAM, 0);
  if (made != no_socket && set_options(made) && bind(made, found->ai_addr, size) == 0 &&
      listen(made, SOMAXCONN) == 0)
    return made;
  const int error = last_error();
  if (made != no_socket) close(made);
  const std::string advice = error == port_taken ? "; choose another with --port" : "";
  throw std::runtime_error(failure + ": " + std::system_category().message(error) + advice);
}

}  // namespace

std::string numeric_host(const sockaddr* address) {
  const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  std::array<char, NI_MAXHOST> host{};
  getnameinfo(address, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  const std::string text = host.data();
  return text.substr(0, text.find('%'));
}

Listener::Listener(const std::string& host, int port) : socket_(listen_on(host, port)) {
  sockaddr_storage address{};
  socklen_t size = sizeof address;
  getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size);
  host_ = numeric_host(reinterpret_cast<const sockaddr*>(&address));
  port_ = ntohs(address.ss_family == AF_INET ? reinterpret_cast<const sockaddr_in&>(address).sin_port
                                             : reinterpret_cast<const sockaddr_in6&>(address).sin6_port);
}

Listener::~Listener() { close(socket_); }

std::unique_ptr<Listener> Listener::on_free_port(const std::string& host, int port) {
  constexpr int tries = 20;
  for (int next = port; next < port + tries; ++next) {
    try {
      return std::make_unique<Listener>(host, next);
    } catch (const std::runtime_error&) {
      // Windows also refuses ports that it has reserved. Any other cause comes up again below.
      continue;
    }
  }
  return std::make_unique<Listener>(host, 0);
}

void Listener::accept(const std::function<void(Socket, const sockaddr*, int)>& receive) {
  if (is_open_ && !has_moved_) move_to_all_addresses();
  constexpr int patience_ms = 20;
  pollfd watched{socket_, POLLIN, 0};
  poll(&watched, 1, patience_ms);
  sockaddr_storage storage{};
  auto* peer = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  const Socket accepted = ::accept(socket_, peer, &size);
  if (accepted == no_socket) return;
  receive(accepted, peer, static_cast<int>(size));
  const std::scoped_lock lock(mutex_);
  if (has_moved_ && peers_.size() < max_connections) peers_.insert(numeric_host(peer));
}

/// Linux gives a port to no second listener, so the first one goes. If another program has the port on some
/// other address, the server stays on loopback.
void Listener::move_to_all_addresses() {
  close(socket_);
  try {
    socket_ = listen_on("0.0.0.0", port_);
    has_moved_ = true;
  } catch (const std::runtime_error&) {
    std::cerr << "wingbeat-board: cannot let the room in. Does another program use port " << port_ << "?\n";
    is_open_ = false;
    socket_ = listen_on(host_, port_);
  }
}

int Listener::devices() const {
  const std::vector<std::string> own = network_hosts();
  const auto is_another = [&](const std::string& peer) {
    return peer != host_ && std::ranges::find(own, peer) == own.end();
  };
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(std::ranges::count_if(peers_, is_another));
}

std::vector<std::string> Listener::addresses() const {
  const std::string own = is_open_ ? "0.0.0.0" : host_;
  std::vector hosts{own};
  if (own == "0.0.0.0" || own == "::") {
    hosts = network_hosts();
    hosts.insert(hosts.begin(), own == "::" ? "::1" : "127.0.0.1");
  }
  for (std::string& url : hosts) {
    if (url.find(':') != std::string::npos) url.insert(0, 1, '[').push_back(']');
    url.insert(0, "http://").append(":").append(std::to_string(port())).append("/");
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
