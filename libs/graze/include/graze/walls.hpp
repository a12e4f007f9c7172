// graze: walls with a response, walls that are your own objects, and several kinds of walls at once.
//
// Walls and join refer to what they are given by name, and keep what is given as a temporary.
#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <utility>

#include "detail/source.hpp"
#include "results.hpp"

namespace graze {

/// A box, and what it does to a mover. Any range of these serves as walls.
///
///     const std::vector<Wall<float>> walls{{floor}, {shelf, Response::one_way}, {coin, Response::cross}};
///     const auto moved = aabb_move(hero, velocity, walls);
template <class T>
struct Wall {
  Box<T> box{};
  Response response = Response::slide;
};

template <class T>
Wall(Box<T>, Response = {}) -> Wall<T>;

/// Any range as walls, with nothing copied. `projection` is a function or a member pointer that gives an
/// element's Box or Wall. A query calls it several times for each element, so keep it cheap.
///
///     const Walls solid{crates, &Crate::box};
///     const Walls loot{coins, [](const Coin& coin) { return Wall{coin.box, Response::cross}; }};
template <class Range, class Projection>
struct Walls {
  Range range;
  Projection projection;
};

template <class Range, class Projection>
Walls(Range&&, Projection) -> Walls<Range, Projection>;

namespace detail {
template <class First, class Second>
struct Joined {
  First first;
  Second second;
};
}  // namespace detail

/// Several kinds of walls as one. Their indices run on, as if they were one list.
///
///     const auto world = join(enemies, tiles);
///     if (const auto hit = ray_cast(eye, look, world); hit && hit->wall < enemies.size()) aim();
template <class First, class Second, class... Rest>
[[nodiscard]] constexpr auto join(First&& first, Second&& second, Rest&&... rest) {
  detail::Joined<First, Second> both{std::forward<First>(first), std::forward<Second>(second)};
  if constexpr (sizeof...(rest) == 0) {
    return both;
  } else {
    return graze::join(std::move(both), std::forward<Rest>(rest)...);
  }
}

namespace detail {

template <Coordinate T>
struct Listed<Wall<T>> {
  using Number = T;
  static constexpr Box<T> box(const Wall<T>& item) { return item.box; }
  static constexpr Response response(const Wall<T>& item) { return item.response; }
};

template <class Range, class Projection>
struct Reader<Walls<Range, Projection>> {
  static constexpr auto read(auto& walls) {
    const auto wall_of = [&walls](auto& element) { return std::invoke(walls.projection, element); };
    using Item = std::invoke_result_t<decltype(wall_of),
                                      std::iter_reference_t<decltype(std::ranges::begin(walls.range))>&>;
    static_assert(
        requires { typename Listed<Item>::Number; }, "A projection must give a graze::Box or a graze::Wall.");
    return ListSource<decltype((walls.range)), Item, decltype(wall_of)>{walls.range, wall_of};
  }
};

template <class First, class Second>
struct JoinedSource {
  using Number = typename First::Number;
  static_assert(std::same_as<Number, typename Second::Number>, "Joined walls must have one type of number.");

  First first;
  Second second;
  std::size_t offset = first.size();

  constexpr std::size_t size() const { return offset + second.size(); }
  constexpr bool in_range() const { return first.in_range() && second.in_range(); }

  constexpr void each_in(const Bounds<Wide<Number>>& bounds, auto&& visit) const {
    first.each_in(bounds, visit);
    second.each_in(bounds, renumbered(visit));
  }

  constexpr void each_along(const Stretch<Wide<Number>>& stretch, auto&& visit) const {
    first.each_along(stretch, visit);
    second.each_along(stretch, renumbered(visit));
  }

  constexpr auto renumbered(auto& visit) const {
    return [&](Found<Wide<Number>> wall) {
      wall.index += offset;
      visit(wall);
    };
  }
};

template <class First, class Second>
struct Reader<Joined<First, Second>> {
  static constexpr auto read(auto& walls) {
    return JoinedSource<decltype(detail::read(walls.first)), decltype(detail::read(walls.second))>{
        detail::read(walls.first), detail::read(walls.second)};
  }
};

}  // namespace detail
}  // namespace graze
