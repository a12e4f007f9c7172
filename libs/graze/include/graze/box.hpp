// graze: the two value types, for files that need no query.
#pragma once

#include <type_traits>

namespace graze {

/// A position, a move or a direction. `y` grows downwards. `T` is std::int32_t, float or double.
template <class T>
struct Vec {
  T x, y;
  friend constexpr bool operator==(const Vec&, const Vec&) = default;
};

/// The area from `left` to `left + width` and from `top` to `top + height`.
template <class T>
struct Box {
  T left, top, width, height;
  friend constexpr bool operator==(const Box&, const Box&) = default;
};

// Literals may be mixed: Box{0.5, 1, 10, 10} is a Box<double>.
template <class X, class Y>
Vec(X, Y) -> Vec<std::common_type_t<X, Y>>;
template <class L, class T, class W, class H>
Box(L, T, W, H) -> Box<std::common_type_t<L, T, W, H>>;

}  // namespace graze
