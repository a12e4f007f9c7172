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

  [[nodiscard]] constexpr T right() const { return left + width; }
  [[nodiscard]] constexpr T bottom() const { return top + height; }
  /// With integers, half of an odd size is rounded down.
  [[nodiscard]] constexpr Vec<T> centre() const { return {left + width / 2, top + height / 2}; }

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

// Literals may be mixed: Box{0.5, 1, 10, 10} is a Box<double>.
template <class X, class Y>
Vec(X, Y) -> Vec<std::common_type_t<X, Y>>;
template <class L, class T, class W, class H>
Box(L, T, W, H) -> Box<std::common_type_t<L, T, W, H>>;

namespace detail {

template <class V>
concept AnyVec = std::is_same_v<V, Vec<decltype(V::x)>>;

/// What a Vec is scaled by: any number, but no fraction for a Vec of integers.
template <class T>
struct Factor {
  T value;

  template <class Number>
    requires std::is_arithmetic_v<Number>
  constexpr Factor(Number number) : value(static_cast<T>(number)) {
    static_assert(std::is_floating_point_v<T> || std::is_integral_v<Number>,
                  "graze: this would cut a fraction to an integer. Use Vec<float>, or write v * 3 / 4.");
  }
};

template <class A, class B>
constexpr void require_same_numbers() {
  static_assert(
      std::is_same_v<A, B>,
      "graze: these two Vecs have different types of number. Name the type, as in Vec<float>{1, 0}.");
}

}  // namespace detail

// Arithmetic on each axis, as on plain numbers: `position += velocity * seconds`. The operators are declared
// as loosely as can be, so that any which a program defines for Vec itself are preferred, not ambiguous.

template <detail::AnyVec A, detail::AnyVec B>
[[nodiscard]] constexpr A operator+(const A& a, const B& b) {
  detail::require_same_numbers<A, B>();
  return {a.x + b.x, a.y + b.y};
}

template <detail::AnyVec A, detail::AnyVec B>
[[nodiscard]] constexpr A operator-(const A& a, const B& b) {
  detail::require_same_numbers<A, B>();
  return {a.x - b.x, a.y - b.y};
}

template <detail::AnyVec V>
[[nodiscard]] constexpr V operator-(const V& vec) {
  return {-vec.x, -vec.y};
}

template <detail::AnyVec V>
[[nodiscard]] constexpr V operator*(const V& vec, detail::Factor<decltype(V::x)> factor) {
  return {vec.x * factor.value, vec.y * factor.value};
}

template <detail::AnyVec V>
[[nodiscard]] constexpr V operator*(detail::Factor<decltype(V::x)> factor, const V& vec) {
  return vec * factor;
}

template <detail::AnyVec V>
[[nodiscard]] constexpr V operator/(const V& vec, detail::Factor<decltype(V::x)> divisor) {
  return {vec.x / divisor.value, vec.y / divisor.value};
}

template <detail::AnyVec A, detail::AnyVec B = A>
constexpr A& operator+=(A& a, const B& b) {
  return a = a + b;
}

template <detail::AnyVec A, detail::AnyVec B = A>
constexpr A& operator-=(A& a, const B& b) {
  return a = a - b;
}

template <detail::AnyVec V>
constexpr V& operator*=(V& vec, detail::Factor<decltype(V::x)> factor) {
  return vec = vec * factor;
}

template <detail::AnyVec V>
constexpr V& operator/=(V& vec, detail::Factor<decltype(V::x)> divisor) {
  return vec = vec / divisor;
}

}  // namespace graze
