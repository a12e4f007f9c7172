// Stands in for the parts of the C++ runtime that would cost kilobytes or need imports.
#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, *-variadic-functions):
// the toolchain chose these.
extern "C" std::byte __heap_base;

[[noreturn]] void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, *-variadic-functions)

// The C library unrolls these, though WebAssembly has an instruction for each.
extern "C" [[gnu::used]] void* memmove(void* dst, const void* src, std::size_t n) {
  return __builtin_memmove(dst, src, n);
}
extern "C" [[gnu::used]] void* memcpy(void* dst, const void* src, std::size_t n) {
  return __builtin_memcpy(dst, src, n);
}
extern "C" [[gnu::used]] void* memset(void* dst, int c, std::size_t n) { return __builtin_memset(dst, c, n); }

namespace {

/// Precedes each allocation. Sizes are powers of two and a freed block waits for the next request of its
/// size, so memory stops growing once the game has reached its peak.
struct alignas(__STDCPP_DEFAULT_NEW_ALIGNMENT__) Block {
  Block* next_free;
  int size_class;
};

constexpr int largest_size_class = 28;
std::array<Block*, largest_size_class + 1> free_blocks{};
std::byte* heap_end = &__heap_base;

Block* fresh_block(int size_class) {
  constexpr std::size_t page = 65536;
  std::byte* start = heap_end;
  heap_end += sizeof(Block) + (std::size_t{1} << size_class);
  const std::size_t needed = reinterpret_cast<std::uintptr_t>(heap_end) / page + 1;
  const std::size_t held = __builtin_wasm_memory_size(0);
  if (needed > held && __builtin_wasm_memory_grow(0, needed - held) == SIZE_MAX) __builtin_trap();
  return new (start) Block{nullptr, size_class};
}

}  // namespace

void* operator new(std::size_t size) {
  const int size_class = std::bit_width(std::max(size, alignof(Block)) - 1);
  if (size_class > largest_size_class) __builtin_trap();
  Block* block = free_blocks[size_class];
  if (block == nullptr) block = fresh_block(size_class);
  free_blocks[size_class] = block->next_free;
  return block + 1;
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  Block* block = static_cast<Block*>(memory) - 1;
  block->next_free = free_blocks[block->size_class];
  free_blocks[block->size_class] = block;
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
