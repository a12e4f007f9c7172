// How values cross between C++ and JavaScript. The other half is web/src/marshal.ts.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

/// Makes the function that follows callable from JavaScript. web/scripts/bindings.mjs reads its declaration
/// and writes the TypeScript for it. It may take and return bool, int, double, any enum class, the types
/// below, a `std::optional`, and a struct of this folder that has two or more fields of these types.
#define WINGBEAT_EXPORT(name) [[clang::export_name(#name)]]

namespace wingbeat::wasm {

// These own nothing. An argument's elements last until the call returns, and a result's must last as long.
using Text = std::string_view;
template <class Element>
using List = std::span<const Element>;
using Bytes = List<std::uint8_t>;
/// JavaScript reads pixels in place, so they must last until its next call.
using Pixels = List<std::uint32_t>;

/// Keeps an object alive until JavaScript has read the result of the present call.
void add_temporary(std::shared_ptr<void> object);

/// Gives a string or vector that lifetime, so that a result may refer to it.
template <class Value>
Value& temporary(Value value) {
  const auto object = std::make_shared<Value>(std::move(value));
  add_temporary(object);
  return *object;
}

}  // namespace wingbeat::wasm
