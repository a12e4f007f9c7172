#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string_view>

/// Makes the function that follows callable from JavaScript. web/src/core.ts declares each one.
#define WINGBEAT_EXPORT(name) extern "C" [[clang::export_name(#name)]]

// Only numbers cross the border, so text and arrays travel through the module's memory.
namespace wingbeat::wasm {

/// An array in the module's memory. JavaScript reads it before its next call.
struct Slice {
  const void* data;
  std::size_t size;  ///< In elements.
};

/// Points at elements that outlive the call.
const Slice* lend(const void* data, std::size_t size);
/// These keep a copy.
const Slice* reply(std::string_view text);
const Slice* reply(std::initializer_list<double> numbers);

/// The `size` bytes that JavaScript has written since it called `text_buffer`.
std::string_view argument(std::size_t size);

}  // namespace wingbeat::wasm
