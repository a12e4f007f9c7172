#pragma once

#include <string_view>

#include "contest/server/messages.hpp"
#include "contest/server/store.hpp"

namespace wingbeat::contest {

// What the server's own pages ask for with a player's secret. None of it is a public interface.

/// How the body's `player` stands in the present contest, and who the `others` on their device are.
Reply standing_reply(Store& store, std::string_view body, Time now);
/// Makes the body's `player` known, with a nickname in their `language`, and takes a `name` that they typed.
Reply name_reply(Store& store, std::string_view body, Time now);
/// Gives the body's `player` a row in the present game of heats.
Reply join_reply(Store& store, std::string_view body, Time now);

}  // namespace wingbeat::contest
