#pragma once

#include <string_view>

#include "contest/server/store_thread.hpp"

namespace wingbeat::contest {

/// The work of POST /internal/owner/ACTION, or null if there is no such action. The caller checks the key.
/// contest/pages/owner/remote.ts declares each action's body and reply.
StoreThread::Task owner_task(std::string_view action);

}  // namespace wingbeat::contest
