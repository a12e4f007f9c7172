#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "replay/code.hpp"

/// Makes the function that follows callable from JavaScript. web/scripts/bindings.mjs reads its declaration
/// and writes the TypeScript for it. It may take and return bool, int, double, `Text` and any enum class, and
/// may also return an array from below or a struct of this folder that is made of all these.
#define WINGBEAT_EXPORT(name) [[clang::export_name(#name)]]

namespace wingbeat::wasm {

/// Elements in the module's memory. JavaScript reads them before its next call.
template <class Element>
struct Array {
  const Element* data;
  std::size_t size;
};

using Text = Array<char>;
using Integers = Array<std::int32_t>;
using Samples = Array<float>;
using Pixels = Array<std::uint32_t>;

/// For elements that outlive the call.
template <class Range>
Array<typename Range::value_type> lend(const Range& range) {
  return {range.data(), range.size()};
}

inline Text lend(const char* text) { return lend(std::string_view(text)); }

/// For text that would not.
Text keep(std::string text);

inline std::string_view view(Text text) { return {text.data, text.size}; }

/// As the element's events and `verify` show it.
struct Run {
  Text mode;
  double seed;
  int score;
  int ticks;
  sim::Cause cause;
  Integers flaps;
  int speed;
  Text replay;
};

/// The flaps are only lent.
Run describe(const replay::Run& run);
/// Empty for none.
Text explain(replay::Fault fault);

}  // namespace wingbeat::wasm
