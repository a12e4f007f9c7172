#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "contest/server/doors.hpp"
#include "contest/server/messages.hpp"

namespace wingbeat::contest {

/// What the owner's page can do with a server that a double click started.
struct HostControls {
  Doors* doors = nullptr;  ///< Null for `serve`, whose options say where it listens.
  std::function<void()> stop;
  std::string store;  ///< Its file, to tell the owner.
};

/// Does the body's `wish`, which is "open", "stop" or "look", and tells who can reach the server.
Reply host_reply(const HostControls& controls, std::string_view body);

}  // namespace wingbeat::contest
