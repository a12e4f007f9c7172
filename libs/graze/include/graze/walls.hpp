// graze: walls with a response, walls that are your own objects, and several kinds of walls at once.
//
// Walls, join and without refer to what they are given by name, and keep what is given as a temporary.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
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
/// What `join` makes of `Parts` kinds of walls. Of more than two, `second` is the join of all but the first.
template <class First, class Second, std::size_t Parts>
struct Joined {
  First first;
  Second second;

  /// An optional index for each part. Only that of the part that has `wall` is set, to the wall's index in
  /// it.
  [[nodiscard]] constexpr std::array<std::optional<std::size_t>, Parts> which(std::size_t wall) const {
    std::array<std::optional<std::size_t>, Parts> indices{};
    const std::size_t offset = detail::read(first).size();
    if (wall < offset) {
      indices[0] = std::optional(wall);
    } else if constexpr (Parts > 2) {
      std::ranges::copy(second.which(wall - offset), indices.begin() + 1);
    } else if (wall - offset < detail::read(second).size()) {
      indices[1] = std::optional(wall - offset);
    }
    return indices;
  }
};

template <class All>
struct Without {
  All all;
  std::size_t index;
};
}  // namespace detail

/// Several kinds of walls as one. Their indices run on, as if they were one list, and `which` tells them
/// apart.
///
///     const auto world = join(tiles, enemies);
///     if (const auto hit = ray_cast(eye, look, world)) {
///       const auto [tile, enemy] = world.which(hit->wall);
///       if (enemy) aim_at(enemies[*enemy]);
///     }
template <class First, class Second, class... Rest>
[[nodiscard]] constexpr auto join(First&& first, Second&& second, Rest&&... rest) {
  static_assert(detail::WallsIn<First, void> && detail::WallsIn<Second, void>,
                "graze: join takes walls. For your own objects, pass graze::Walls{objects, &Object::box}.");
  if constexpr (sizeof...(rest) == 0) {
    return detail::Joined<First, Second, 2>{std::forward<First>(first), std::forward<Second>(second)};
  } else {
    auto others = graze::join(std::forward<Second>(second), std::forward<Rest>(rest)...);
    return detail::Joined<First, decltype(others), 2 + sizeof...(rest)>{std::forward<First>(first),
                                                                        std::move(others)};
  }
}

/// `walls` but for the one at `index`, for a mover that is in its own list. The others keep their indices.
///
///     boxes[i] = aabb_move(boxes[i], velocity, without(boxes, i)).box;
template <detail::WallsIn<void> All>
[[nodiscard]] constexpr detail::Without<All> without(All&& walls, std::size_t index) {
  return {std::forward<All>(walls), index};
}

namespace detail {

template <Coordinate T>
struct Listed<Wall<T>> {
  using Number = T;
  static constexpr Box<T> box(const Wall<T>& item) { return item.box; }
  static constexpr Response response(const Wall<T>& item) { return item.response; }
};

/// Of the type that `Projection` gives for an element of `Range`.
template <class Range, class Projection>
constexpr auto projected_item() {
  using Element = std::iter_reference_t<decltype(std::ranges::begin(std::declval<Range&>()))>&;
  constexpr bool takes_element = std::is_invocable_v<Projection&, Element>;
  static_assert(takes_element,
                "graze: a projection takes one of your objects. Write &Object::box, or [](const Object& "
                "object) { ... }.");
  if constexpr (takes_element) {
    using Item = std::remove_cvref_t<std::invoke_result_t<Projection&, Element>>;
    constexpr bool gives_wall = requires { typename Listed<Item>::Number; };
    static_assert(gives_wall,
                  "graze: give a projection that returns graze::Box{left, top, width, height} of int, float "
                  "or double, or graze::Wall{box, response}.");
    return std::conditional_t<gives_wall, Item, Box<float>>{};
  } else {
    return Box<float>{};  // spares the reader the errors that would follow the first
  }
}

template <class Range, class Projection>
struct Reader<Walls<Range, Projection>> {
  static constexpr auto read(auto& walls) {
    using Item = decltype(projected_item<decltype((walls.range)), decltype((walls.projection))>());
    const auto wall_of = [&walls](auto& element) -> Item { return std::invoke(walls.projection, element); };
    return ListSource<decltype((walls.range)), Item, decltype(wall_of)>{walls.range, wall_of};
  }
};

template <class First, class Second>
struct JoinedSource {
  using Number = typename First::Number;
  static_assert(std::same_as<Number, typename Second::Number>,
                "graze: joined walls need one type of number. For Tiles among floats, write its size as "
                "Vec<float>{16, 16}.");

  First first;
  Second second;
  std::size_t offset = first.size();

  constexpr std::size_t size() const { return offset + second.size(); }
  constexpr bool in_range() const { return first.in_range() && second.in_range(); }

  constexpr auto nearby(const Bounds<Wide<Number>>& way, Wide<Number> reach) const {
    return JoinedSource<decltype(first.nearby(way, reach)), decltype(second.nearby(way, reach))>{
        first.nearby(way, reach), second.nearby(way, reach), offset};
  }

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

template <class First, class Second, std::size_t Parts>
struct Reader<Joined<First, Second, Parts>> {
  static constexpr auto read(auto& walls) {
    return JoinedSource<decltype(detail::read(walls.first)), decltype(detail::read(walls.second))>{
        detail::read(walls.first), detail::read(walls.second)};
  }
};

template <class Source>
struct WithoutSource {
  using Number = typename Source::Number;

  Source all;
  std::size_t index;

  constexpr std::size_t size() const { return all.size(); }
  constexpr bool in_range() const { return all.in_range(); }

  constexpr auto nearby(const Bounds<Wide<Number>>& way, Wide<Number> reach) const {
    return WithoutSource<decltype(all.nearby(way, reach))>{all.nearby(way, reach), index};
  }

  constexpr void each_in(const auto& bounds, auto&& visit) const { all.each_in(bounds, others(visit)); }
  constexpr void each_along(const auto& stretch, auto&& visit) const {
    all.each_along(stretch, others(visit));
  }

  constexpr auto others(auto& visit) const {
    return [&](const Found<Wide<Number>>& wall) {
      if (wall.index != index) visit(wall);
    };
  }
};

template <class All>
struct Reader<Without<All>> {
  static constexpr auto read(auto& walls) {
    return WithoutSource<decltype(detail::read(walls.all))>{detail::read(walls.all), walls.index};
  }
};

}  // namespace detail
}  // namespace graze
