#pragma once

#include "board/database.hpp"

namespace wingbeat::board {

/// Brings an older store, or with `may_create` an empty file, up to this version's schema.
/// Throws, and changes nothing, if the file is a newer version's or another program's.
void prepare_schema(Database& database, bool may_create);

}  // namespace wingbeat::board
