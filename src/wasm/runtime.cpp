// The C++ library prints a message before it aborts, for which the module would have to import a file system.
// These replacements only trap.
#include <new>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, *-variadic-functions):
// the toolchain chose these names.
[[noreturn]] void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }

// Painting copies whole rows with these. The C library's own are slower loops, as it was built without
// WebAssembly's instructions for them.
extern "C" void* memmove(void* to, const void* from, std::size_t size) {
  return __builtin_memmove(to, from, size);
}
extern "C" void* memcpy(void* to, const void* from, std::size_t size) {
  return __builtin_memcpy(to, from, size);
}
extern "C" void* memset(void* to, int byte, std::size_t size) { return __builtin_memset(to, byte, size); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, *-variadic-functions)
