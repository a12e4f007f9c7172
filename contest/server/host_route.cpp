#include "contest/server/host_route.hpp"

#include "contest/server/system.hpp"
#include "contest/server/wire.hpp"

namespace wingbeat::contest {

Reply host_reply(const HostControls& controls, std::string_view body) try {
  const std::string wish = text_member(read_object(body), "wish");
  wire::Host host{.doors = {}, .store = controls.store, .wsl = is_under_wsl()};
  if (Doors* doors = controls.doors) {
    if (wish == "open") doors->open();
    if (wish == "stop") controls.stop();
    host.doors = {doors->is_open(), doors->addresses(), doors->devices()};
  }
  return json_reply(200, to_line(host));
} catch (const Refusal& refusal) {
  return json_reply(refusal.reason.status, to_line(for_page(refusal)));
}

}  // namespace wingbeat::contest
