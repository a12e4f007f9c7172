// The C++ library prints a message before it aborts, for which the module would have to import a file system.
// These replacements only trap.
#include <new>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, *-variadic-functions):
// the toolchain chose these names.
[[noreturn]] void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, *-variadic-functions)
