// The usual mistakes in a call, each with an error that says what to do. The overloads here are chosen only
// if the real function does not fit, or if braces would cut a float to an integer, of which g++ only warns.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "geometry.hpp"
#include "source.hpp"

// Before C++26, `= delete` takes no message.
#if defined(__clang__) || __GNUC__ >= 12
#define GRAZE_REFUSE(message) __attribute__((unavailable("graze: " message)))
#else
#define GRAZE_REFUSE(message) = delete
#endif

#define GRAZE_CUT_MESSAGE \
  "these braces would cut a float to an integer. Use Box<float> throughout, or round the number."
#define GRAZE_CUT GRAZE_REFUSE(GRAZE_CUT_MESSAGE)
#define GRAZE_MIXED                                                                                        \
  GRAZE_REFUSE(                                                                                            \
      "pass graze::Box and graze::Vec with one type of number (int, float or double) for the whole call, " \
      "walls included.")
#define GRAZE_NOT_WALLS                                                                                   \
  GRAZE_REFUSE(                                                                                           \
      "walls are a range of graze::Box or graze::Wall. For your own objects, pass graze::Walls{objects, " \
      "&Object::box}.")

namespace graze {
namespace detail {

/// `on_hit` if it can take a `Hit`. The stand-in spares the reader the errors that would follow the first.
template <class Hit, class OnHit>
constexpr decltype(auto) hit_callback(OnHit& on_hit) {
  static_assert(std::is_invocable_v<OnHit&, Hit>,
                "graze: the callback is given one hit. Write [&](const auto& hit) { ... }.");
  if constexpr (std::is_invocable_v<OnHit&, Hit>) {
    return on_hit;
  } else {
    return Unheard{};
  }
}

template <class OnWall>
constexpr void tell_wall(OnWall& on_wall, const std::size_t& index) {
  constexpr bool fits = std::is_invocable_v<OnWall&, const std::size_t&>;
  static_assert(fits, "graze: the callback is given a wall's index. Write [&](std::size_t wall) { ... }.");
  if constexpr (fits) on_wall(index);
}

// Each of these types takes an argument by a conversion, so a function that takes it as it is comes first.

struct Any {
  template <class... Part>
  Any(const Part&... parts);
};

/// Not numbers in braces, which the real function also takes by a conversion.
struct AnyObject {
  template <class Object>
    requires std::is_class_v<Object>
  AnyObject(const Object& object);
};

struct AnyWalls {
  template <WallsIn<void> Walls>
  AnyWalls(Walls&& walls);
};

struct NotWalls {
  template <class Other>
    requires(!WallsIn<Other, void>)
  NotWalls(Other&& other);
};

struct Cut {
  template <class... Number>
    requires(std::floating_point<Number> || ...)
  Cut(Number... numbers);
};

template <class Walls>
concept IntWalls = WallsIn<Walls, std::int32_t>;

template <class Walls>
struct CheckCut {
  static_assert(!IntWalls<Walls>, "graze: " GRAZE_CUT_MESSAGE);
  static constexpr bool done = true;
};

/// No overload can beat a template that takes the walls as they are, only tie with it. So this one speaks up
/// while it is being weighed, before the compiler calls the tie ambiguous.
template <class Walls>
struct CutAmong {
  template <class... Number>
    requires((std::floating_point<Number> || ...) && CheckCut<Walls>::done)
  CutAmong(Number... numbers);
};

using IntBox = const Box<std::int32_t>&;
using IntVec = const Vec<std::int32_t>&;
using IntList = std::initializer_list<Box<std::int32_t>>;
template <class F>
using CutList = std::initializer_list<std::initializer_list<F>>;

}  // namespace detail

void aabb_overlaps(detail::AnyObject, detail::Any) GRAZE_MIXED;
void aabb_resolve(detail::AnyObject, detail::Any) GRAZE_MIXED;
void aabb_contains(detail::AnyObject, detail::Any) GRAZE_MIXED;
void aabb_sweep(detail::AnyObject, detail::Any, detail::Any) GRAZE_MIXED;
void aabb_meet(detail::AnyObject, detail::Any, detail::Any, detail::Any) GRAZE_MIXED;
void aabb_move(detail::Any, detail::Any, detail::AnyWalls, detail::Any = {}) GRAZE_MIXED;
void aabb_cast(detail::Any, detail::Any, detail::AnyWalls) GRAZE_MIXED;
void ray_cast(detail::Any, detail::Any, detail::AnyWalls, detail::Any = {}) GRAZE_MIXED;
void aabb_query(detail::Any, detail::AnyWalls, detail::Any = {}) GRAZE_MIXED;
void point_query(detail::Any, detail::AnyWalls, detail::Any = {}) GRAZE_MIXED;
void aabb_nudge(detail::Any, detail::Any, detail::AnyWalls, detail::Any) GRAZE_MIXED;

void aabb_move(detail::Any, detail::Any, detail::NotWalls, detail::Any = {}) GRAZE_NOT_WALLS;
void aabb_cast(detail::Any, detail::Any, detail::NotWalls) GRAZE_NOT_WALLS;
void ray_cast(detail::Any, detail::Any, detail::NotWalls, detail::Any = {}) GRAZE_NOT_WALLS;
void aabb_query(detail::Any, detail::NotWalls, detail::Any = {}) GRAZE_NOT_WALLS;
void point_query(detail::Any, detail::NotWalls, detail::Any = {}) GRAZE_NOT_WALLS;
void aabb_nudge(detail::Any, detail::Any, detail::NotWalls, detail::Any) GRAZE_NOT_WALLS;

void aabb_carry(detail::Any, detail::Any, detail::AnyObject, detail::Any = {}, detail::Any = {},
                detail::Any = {})
    GRAZE_REFUSE(
        "write aabb_carry(rider, platforms, walls), with a range of graze::Platform{before, after} and one "
        "type of number throughout.");

void aabb_overlaps(detail::Cut, detail::IntBox) GRAZE_CUT;
void aabb_overlaps(detail::IntBox, detail::Cut) GRAZE_CUT;
void aabb_resolve(detail::Cut, detail::IntBox) GRAZE_CUT;
void aabb_resolve(detail::IntBox, detail::Cut) GRAZE_CUT;
void aabb_contains(detail::Cut, detail::IntVec) GRAZE_CUT;
void aabb_contains(detail::IntBox, detail::Cut) GRAZE_CUT;
void aabb_sweep(detail::Cut, detail::IntVec, detail::IntBox) GRAZE_CUT;
void aabb_sweep(detail::IntBox, detail::Cut, detail::IntBox) GRAZE_CUT;
void aabb_sweep(detail::IntBox, detail::IntVec, detail::Cut) GRAZE_CUT;
void aabb_meet(detail::Cut, detail::IntVec, detail::IntBox, detail::IntVec) GRAZE_CUT;
void aabb_meet(detail::IntBox, detail::Cut, detail::IntBox, detail::IntVec) GRAZE_CUT;
void aabb_meet(detail::IntBox, detail::IntVec, detail::Cut, detail::IntVec) GRAZE_CUT;
void aabb_meet(detail::IntBox, detail::IntVec, detail::IntBox, detail::Cut) GRAZE_CUT;
template <std::floating_point F>
void aabb_union(detail::CutList<F>) GRAZE_CUT;

void aabb_move(detail::Cut, detail::IntVec, detail::IntList) GRAZE_CUT;
void aabb_move(detail::IntBox, detail::Cut, detail::IntList) GRAZE_CUT;
template <std::floating_point F>
void aabb_move(detail::IntBox, detail::IntVec, detail::CutList<F>) GRAZE_CUT;
void aabb_cast(detail::Cut, detail::IntVec, detail::IntList) GRAZE_CUT;
void aabb_cast(detail::IntBox, detail::Cut, detail::IntList) GRAZE_CUT;
template <std::floating_point F>
void aabb_cast(detail::IntBox, detail::IntVec, detail::CutList<F>) GRAZE_CUT;
void ray_cast(detail::Cut, detail::IntVec, detail::IntList) GRAZE_CUT;
void ray_cast(detail::IntVec, detail::Cut, detail::IntList) GRAZE_CUT;
template <std::floating_point F>
void ray_cast(detail::IntVec, detail::IntVec, detail::CutList<F>) GRAZE_CUT;

// These have the shape of the functions that they guard, so that neither is preferred.
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_move(detail::CutAmong<Walls>, detail::IntVec, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_move(detail::IntBox, detail::CutAmong<Walls>, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls>
void aabb_cast(detail::CutAmong<Walls>, detail::IntVec, Walls&&) = delete;
template <detail::IntWalls Walls>
void aabb_cast(detail::IntBox, detail::CutAmong<Walls>, Walls&&) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void ray_cast(detail::CutAmong<Walls>, detail::IntVec, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void ray_cast(detail::IntVec, detail::CutAmong<Walls>, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_query(detail::CutAmong<Walls>, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void point_query(detail::CutAmong<Walls>, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls>
void aabb_nudge(detail::CutAmong<Walls>, detail::IntVec, Walls&&, detail::IntVec) = delete;
template <detail::IntWalls Walls>
void aabb_nudge(detail::IntBox, detail::CutAmong<Walls>, Walls&&, detail::IntVec) = delete;
template <detail::IntWalls Walls>
void aabb_nudge(detail::IntBox, detail::IntVec, Walls&&, detail::CutAmong<Walls>) = delete;
template <detail::IntWalls Walls, class Platforms = std::initializer_list<detail::Any>,
          class On = detail::Unheard>
void aabb_carry(detail::CutAmong<Walls>, Platforms&&, Walls&&, On = {}) = delete;

}  // namespace graze

#undef GRAZE_REFUSE
#undef GRAZE_CUT_MESSAGE
#undef GRAZE_CUT
#undef GRAZE_MIXED
#undef GRAZE_NOT_WALLS
