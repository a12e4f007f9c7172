// g++ only warns when braces cut a float variable to an integer. These overloads match such braces, so that
// the call does not compile. If an error led you here, write Box<float>{...}, or round the number yourself.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>

#include "geometry.hpp"
#include "source.hpp"

namespace graze {
namespace detail {

struct FloatsAmongIntegers {
  template <class... Number>
    requires(std::floating_point<Number> || ...)
  FloatsAmongIntegers(Number... numbers);
};

using Cut = FloatsAmongIntegers;
using IntBox = const Box<std::int32_t>&;
using IntVec = const Vec<std::int32_t>&;
using IntList = std::initializer_list<Box<std::int32_t>>;
template <class F>
using CutList = std::initializer_list<std::initializer_list<F>>;

template <class Walls>
concept IntWalls = WallsIn<Walls, std::int32_t>;

}  // namespace detail

void aabb_overlaps(detail::Cut, detail::IntBox) = delete;
void aabb_overlaps(detail::IntBox, detail::Cut) = delete;
void aabb_resolve(detail::Cut, detail::IntBox) = delete;
void aabb_resolve(detail::IntBox, detail::Cut) = delete;
void aabb_contains(detail::Cut, detail::IntVec) = delete;
void aabb_contains(detail::IntBox, detail::Cut) = delete;
void aabb_sweep(detail::Cut, detail::IntVec, detail::IntBox) = delete;
void aabb_sweep(detail::IntBox, detail::Cut, detail::IntBox) = delete;
void aabb_sweep(detail::IntBox, detail::IntVec, detail::Cut) = delete;
void aabb_meet(detail::Cut, detail::IntVec, detail::IntBox, detail::IntVec) = delete;
void aabb_meet(detail::IntBox, detail::Cut, detail::IntBox, detail::IntVec) = delete;
void aabb_meet(detail::IntBox, detail::IntVec, detail::Cut, detail::IntVec) = delete;
void aabb_meet(detail::IntBox, detail::IntVec, detail::IntBox, detail::Cut) = delete;
template <std::floating_point F>
void aabb_union(detail::CutList<F>) = delete;

void aabb_move(detail::Cut, detail::IntVec, detail::IntList) = delete;
void aabb_move(detail::IntBox, detail::Cut, detail::IntList) = delete;
template <std::floating_point F>
void aabb_move(detail::IntBox, detail::IntVec, detail::CutList<F>) = delete;
void aabb_cast(detail::Cut, detail::IntVec, detail::IntList) = delete;
void aabb_cast(detail::IntBox, detail::Cut, detail::IntList) = delete;
template <std::floating_point F>
void aabb_cast(detail::IntBox, detail::IntVec, detail::CutList<F>) = delete;
void ray_cast(detail::Cut, detail::IntVec, detail::IntList) = delete;
void ray_cast(detail::IntVec, detail::Cut, detail::IntList) = delete;
template <std::floating_point F>
void ray_cast(detail::IntVec, detail::IntVec, detail::CutList<F>) = delete;

// These have the shape of the functions that they guard, so that neither is preferred.
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_move(detail::Cut, detail::IntVec, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_move(detail::IntBox, detail::Cut, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls>
void aabb_cast(detail::Cut, detail::IntVec, Walls&&) = delete;
template <detail::IntWalls Walls>
void aabb_cast(detail::IntBox, detail::Cut, Walls&&) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void ray_cast(detail::Cut, detail::IntVec, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void ray_cast(detail::IntVec, detail::Cut, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_query(detail::Cut, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void point_query(detail::Cut, Walls&&, On = {}) = delete;
template <detail::IntWalls Walls>
void aabb_nudge(detail::Cut, detail::IntVec, Walls&&, detail::IntVec) = delete;
template <detail::IntWalls Walls>
void aabb_nudge(detail::IntBox, detail::Cut, Walls&&, detail::IntVec) = delete;
template <detail::IntWalls Walls>
void aabb_nudge(detail::IntBox, detail::IntVec, Walls&&, detail::Cut) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_carry(detail::Cut, detail::IntBox, detail::IntBox, Walls&&, Response = {}, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_carry(detail::IntBox, detail::Cut, detail::IntBox, Walls&&, Response = {}, On = {}) = delete;
template <detail::IntWalls Walls, class On = detail::Unheard>
void aabb_carry(detail::IntBox, detail::IntBox, detail::Cut, Walls&&, Response = {}, On = {}) = delete;

}  // namespace graze
