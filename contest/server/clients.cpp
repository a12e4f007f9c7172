#include "contest/server/clients.hpp"

#include <algorithm>
#include <cctype>

#include "base/strings.hpp"
#include "contest/server/sockets.hpp"

namespace wingbeat::contest {
namespace {

/// IPv4 addresses come back in their IPv6 form. Some proxies add a port.
std::optional<in6_addr> parse_address(std::string_view text) {
  text = trim(text);
  if (text.starts_with('[')) text = text.substr(1, text.find(']') - 1);
  const bool is_ipv4 = std::ranges::count(text, ':') < 2;
  const std::string spelt = is_ipv4 ? "::ffff:" + std::string(take_until(text, ":")) : std::string(text);
  in6_addr address{};
  if (inet_pton(AF_INET6, spelt.c_str(), &address) != 1) return std::nullopt;
  return address;
}

bool is_loopback(const in6_addr& address) {
  return IN6_IS_ADDR_LOOPBACK(&address) || (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr[12] == 127);
}

in6_addr address_of_client(std::string_view peer, std::string_view forwarded_for) {
  const in6_addr address = parse_address(peer).value_or(in6_addr{});
  if (!is_loopback(address)) return address;
  return parse_address(forwarded_for.substr(forwarded_for.rfind(',') + 1)).value_or(address);
}

}  // namespace

std::optional<std::string> origin_of(std::string_view address) {
  std::string lower(trim(address));
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const bool secure = lower.starts_with("https://");
  const std::string scheme = secure ? "https://" : "http://";
  if (!lower.starts_with(scheme)) return std::nullopt;

  std::string_view rest = std::string_view(lower).substr(scheme.size());
  std::string_view host = take_until(rest, "/?#");
  const std::string_view usual_port = secure ? ":443" : ":80";
  if (host.ends_with(usual_port)) host.remove_suffix(usual_port.size());
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]";
  if (host.empty() || host.find_first_not_of(allowed) != std::string_view::npos) return std::nullopt;
  return scheme + std::string(host);
}

std::string client_of(std::string_view peer, std::string_view forwarded_for) {
  const in6_addr address = address_of_client(peer, forwarded_for);
  const int bytes = IN6_IS_ADDR_V4MAPPED(&address) ? 16 : 8;
  return {address.s6_addr, address.s6_addr + bytes};
}

bool is_this_machine(std::string_view peer, std::string_view forwarded_for) {
  return is_loopback(address_of_client(peer, forwarded_for));
}

Time RateLimit::seconds_to_wait(const std::string& client, Time now) {
  if (per_minute_ == 0) return 0;
  if (!since_sweep_.holds(now)) {
    std::erase_if(minutes_, [&](const auto& known) { return !known.second.holds(now); });
    since_sweep_ = {now};
  }
  Minute& minute = minutes_.try_emplace(client, Minute{now}).first->second;
  if (!minute.holds(now)) minute = {now};
  if (minute.requests == per_minute_) return minute.start + 60 - now;
  ++minute.requests;
  return 0;
}

}  // namespace wingbeat::contest
