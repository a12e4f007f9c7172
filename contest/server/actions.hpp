#pragma once

#include <string_view>

#include "contest/server/json.hpp"
#include "contest/server/store.hpp"

// The POST routes under /internal/ that use the store. Only the server's own pages call them.
namespace wingbeat::contest {

/// Returns the body of the reply. It may throw a Refusal or a `course_file::CourseError`.
using Action = Json (*)(Store& store, const Json& body, Time now);

/// The action of POST /internal/NAME, or null.
Action player_action(std::string_view name);
/// The action of POST /internal/owner/NAME, or null. The caller checks the owner's key.
/// contest/pages/owner/remote.ts declares each one's body and reply.
Action owner_action(std::string_view name);

}  // namespace wingbeat::contest
