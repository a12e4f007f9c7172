// How the queries read walls, of whatever kind. `read(walls)` gives a source, which has:
//
//   Number                      the type of the coordinates
//   size()                      how many indices it takes up
//   in_range()                  whether all its walls are
//   each_in(bounds, visit)      visits at least the walls that touch `bounds`, by rising index
//   each_along(stretch, visit)  visits at least those that the stretch touches, in any order
//
// A wall that is empty, ignored or out of range is never visited.
#pragma once

#include <cstddef>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

#include "../results.hpp"
#include "geometry.hpp"
#include "path.hpp"

namespace graze::detail {

template <class W>
struct Found {
  Rect<W> rect;
  Response response;
  std::size_t index;

  constexpr bool solid() const { return response != Response::cross && response != Response::one_way; }
};

/// What a list may hold: a Box here, and a Wall in walls.hpp.
template <class Item>
struct Listed;

template <Coordinate T>
struct Listed<Box<T>> {
  using Number = T;
  static constexpr Box<T> box(const Box<T>& item) { return item; }
  static constexpr Response response(const Box<T>& /*item*/) { return Response::slide; }
};

/// `Range` is a reference or a span. Nothing is copied out of it: `wall_of` runs in each pass.
template <class Range, class Item, class WallOf>
struct ListSource {
  using Number = typename Listed<Item>::Number;
  using W = Wide<Number>;

  Range range;
  WallOf wall_of;

  constexpr std::size_t size() const { return static_cast<std::size_t>(std::ranges::distance(range)); }

  constexpr bool in_range() const {
    bool all = true;
    for (auto&& element : range) {
      const Item item = wall_of(element);
      all &= Listed<Item>::response(item) == Response::ignore || to_rect(Listed<Item>::box(item)).in_range();
    }
    return all;
  }

  template <class Visit>
  constexpr void each_in(const Bounds<W> bounds, Visit&& visit) const {
    std::size_t index = 0;
    for (auto&& element : range) {
      const Item item = wall_of(element);
      const Found<W> wall{to_rect(Listed<Item>::box(item)), Listed<Item>::response(item), index++};
      if (!bounds.misses(wall.rect) && wall.response != Response::ignore && wall.rect.solid()) visit(wall);
    }
  }

  template <class Visit>
  constexpr void each_along(const Stretch<W>& stretch, Visit&& visit) const {
    each_in(stretch.path.bounds(), visit);
  }
};

struct Itself {
  template <class Item>
  constexpr Item operator()(const Item& item) const {
    return item;
  }
};

template <class Range>
using ItemOf = std::iter_value_t<decltype(std::ranges::begin(std::declval<Range&>()))>;

/// Makes the source for a kind of walls. walls.hpp and tiles.hpp add theirs.
template <class Walls>
struct Reader;

template <std::ranges::forward_range Walls>
  requires requires { typename Listed<ItemOf<Walls>>::Number; }
struct Reader<Walls> {
  using Item = ItemOf<Walls>;

  template <class Range>
  static constexpr auto read(Range& range) {
    // Vectors, arrays and spans all share one copy of each query.
    if constexpr (std::convertible_to<Range&, std::span<const Item>>) {
      return ListSource<std::span<const Item>, Item, Itself>{range, {}};
    } else {
      return ListSource<Range&, Item, Itself>{range, {}};
    }
  }
};

template <class Walls>
constexpr auto read(Walls& walls) -> decltype(Reader<std::remove_const_t<Walls>>::read(walls)) {
  return Reader<std::remove_const_t<Walls>>::read(walls);
}

template <class Walls>
using NumberOf = typename decltype(detail::read(std::declval<Walls&>()))::Number;

/// Walls in the type `T`, or in any if that is void, as it is unless the caller names it.
template <class Walls, class T>
concept WallsIn =
    requires { typename NumberOf<Walls>; } && (std::is_void_v<T> || std::same_as<T, NumberOf<Walls>>);

/// The callback of a caller who gave none.
struct Unheard {
  template <class Hit>
  constexpr void operator()(const Hit& /*hit*/) const {}
};

/// Whether a query runs none of the caller's code.
template <class Walls, class Callback>
concept RunsNoUserCode =
    std::same_as<Callback, Unheard> && std::convertible_to<Walls&, std::span<const Box<NumberOf<Walls>>>>;

}  // namespace graze::detail
