#include "wasm/marshal.hpp"

#include <cstddef>
#include <vector>

namespace wingbeat::wasm {
namespace {

std::vector<std::shared_ptr<void>> temporaries;

}  // namespace

void add_temporary(std::shared_ptr<void> object) { temporaries.push_back(std::move(object)); }

/// Zeroed memory for an argument or a result. WebAssembly passes all but numbers by their address.
WINGBEAT_EXPORT(allocate) void* allocate(std::size_t size) {
  return temporary(std::vector<std::byte>(size)).data();
}

/// web/src/marshal.ts calls this at the end of every call.
WINGBEAT_EXPORT(free_temporaries) void free_temporaries() { temporaries.clear(); }

}  // namespace wingbeat::wasm
