#include "contest/server/listener.hpp"

#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <thread>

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

Socket copy_of(Socket socket) {
  WSAPROTOCOL_INFOW about{};
  if (WSADuplicateSocketW(socket, GetCurrentProcessId(), &about) != 0) return no_socket;
  return WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &about, 0,
                    WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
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

Socket copy_of(Socket socket) { return fcntl(socket, F_DUPFD_CLOEXEC, 0); }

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

sockaddr_storage address_of(Socket socket) {
  sockaddr_storage address{};
  socklen_t size = sizeof address;
  getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
  return address;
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

Listener::Listener(const std::string& host, int port) : socket_(listen_on(host, port)) {}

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

void Listener::accept(std::span<const std::shared_ptr<Listener>> listeners,
                      std::chrono::milliseconds patience,
                      const std::function<void(const Arrival&)>& receive) {
  // Windows does not wait for an empty list.
  if (listeners.empty()) return std::this_thread::sleep_for(patience);
  std::vector<pollfd> watched;
  watched.reserve(listeners.size());
  for (const auto& listener : listeners) watched.push_back({listener->socket_, POLLIN, 0});
  poll(watched.data(), static_cast<unsigned>(watched.size()), static_cast<int>(patience.count()));
  for (const pollfd& one : watched) {
    sockaddr_storage storage{};
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    const Socket accepted = ::accept(one.fd, address, &size);
    if (accepted != no_socket) receive({accepted, address, static_cast<int>(size)});
  }
}

Socket Listener::duplicate() const {
  const Socket copy = copy_of(socket_);
  if (copy == no_socket) throw std::system_error(last_error(), std::system_category(), "cannot listen");
  return copy;
}

std::string Listener::host() const {
  const sockaddr_storage address = address_of(socket_);
  return numeric_host(reinterpret_cast<const sockaddr*>(&address));
}

int Listener::port() const {
  const sockaddr_storage address = address_of(socket_);
  return ntohs(address.ss_family == AF_INET ? reinterpret_cast<const sockaddr_in&>(address).sin_port
                                            : reinterpret_cast<const sockaddr_in6&>(address).sin6_port);
}

std::vector<std::string> Listener::addresses() const {
  const std::string own = host();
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
