#pragma once

#include "contest/server/database.hpp"

namespace wingbeat::contest {

/// Brings an older store, or with `Access::create` an empty file, up to this version's schema.
/// Throws, and changes nothing, if the file is a newer version's or another program's.
void prepare_schema(Database& database, Access access);

}  // namespace wingbeat::contest
