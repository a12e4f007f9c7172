#pragma once

#include "board/database.hpp"

namespace wingbeat::board {

/// Brings an older store, or with `Access::create` an empty file, up to this version's schema.
/// Throws, and changes nothing, if the file is a newer version's or another program's.
void prepare_schema(Database& database, Access access);

}  // namespace wingbeat::board
