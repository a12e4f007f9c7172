// Single numbers: their types and range, and arithmetic that rounds the same way on every processor.
#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <type_traits>

namespace graze::detail {

template <class T>
concept Coordinate = (std::signed_integral<T> && sizeof(T) == sizeof(std::int32_t)) ||
                     std::same_as<T, float> || std::same_as<T, double>;

/// Holds sums and differences of coordinates without overflow.
template <class T>
using Wide = std::conditional_t<std::integral<T>, std::int64_t, T>;

template <std::floating_point F>
using Bits = std::conditional_t<sizeof(F) == sizeof(std::uint32_t), std::uint32_t, std::uint64_t>;

/// std::abs, which is not constexpr before C++23.
template <class W>
constexpr W magnitude(W value) {
  if constexpr (std::integral<W>) {
    return value < 0 ? -value : value;
  } else {
    return std::is_constant_evaluated() ? std::max(value, W{0} - value) : std::abs(value);
  }
}

/// Leaves room for every sum that a query forms.
template <std::floating_point F>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): a constexpr variable never is.
inline constexpr F range_limit = static_cast<F>(std::same_as<F, float> ? 1e37 : 1e307);

/// Without its sign, the bits of a larger floating-point number are larger, and those of NaN the largest.
template <class W>
constexpr bool in_range(W value) {
  if constexpr (std::integral<W>) {
    return value == static_cast<std::int32_t>(value);
  } else {
    return std::bit_cast<Bits<W>>(value) << 1 <= std::bit_cast<Bits<W>>(range_limit<W>) << 1;
  }
}

/// `condition ? yes : no` without a branch. Which way a box moves is a coin toss to the processor, and one
/// wrong guess costs as much as the rest of a sweep.
template <class W>
constexpr W choose(bool condition, W yes, W no) {
  if constexpr (std::integral<W>) {
    return no ^ ((yes ^ no) & -static_cast<W>(condition));
  } else {
    return std::bit_cast<W>(choose(condition, std::bit_cast<Bits<W>>(yes), std::bit_cast<Bits<W>>(no)));
  }
}

/// Keeps a compiler from fusing a product into a later sum, which would round differently on another
/// processor.
template <class F>
F rounded(F product) {
  const volatile F stored = product;
  return stored;
}

/// `length * part / whole`, where only `length` may be negative; integers are cut short. The division keeps a
/// compiler from fusing the product into a later sum, which would round differently on another processor.
template <class W>
constexpr W share(W length, W part, W whole) {
  if constexpr (std::same_as<W, double>) {
    const auto can_multiply = [](W value) {
      return value == 0 || (magnitude(value) > 1e-150 && magnitude(value) < 1e150);
    };
    if (!can_multiply(length) || !can_multiply(part)) return part == 0 ? 0 : length / (whole / part);
  }
  using Product = std::conditional_t<std::integral<W>, W, double>;
  return static_cast<W>(Product{length} * part / whole);
}

/// The `n` for which `base + n`, as rounded, comes to `limit` and does not exceed it.
template <class W>
constexpr W addend_up_to(W base, W limit) {
  const W addend = limit - base;
  if constexpr (std::floating_point<W>) {
    if (base + addend > limit) {
      // The subtraction rounded up, so the next number down is below the true difference.
      const auto bits = std::bit_cast<Bits<W>>(addend);
      return std::bit_cast<W>(addend > 0 ? bits - 1 : bits + 1);
    }
  }
  return addend;
}

/// The `n` for which `base + n`, as rounded, comes to `limit` and does not fall short of it.
template <class W>
constexpr W addend_down_to(W base, W limit) {
  return W{0} - addend_up_to(-base, -limit);
}

}  // namespace graze::detail
