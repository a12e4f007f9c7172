// How the queries read walls, of whatever kind. `read(walls)` gives a source, which has:
//
//   Number                      the type of the coordinates
//   size()                      how many indices it takes up
//   each_in(bounds, visit)      visits at least the walls that touch `bounds`, by rising index
//   each_along(stretch, visit)  visits at least those that the stretch touches, in any order, and maybe twice
//   nearby(way, reach)          the same walls, as a source that is quick to ask again and again on `way`,
//                               and within `reach` of it; its in_range() tells whether all walls are
//
// A wall that is empty, ignored or out of range is never visited.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

#include "../results.hpp"
#include "geometry.hpp"
#include "path.hpp"
#include "shortlist.hpp"
#include "sieve.hpp"

namespace graze::detail {

/// What a list may hold: a Box here, and a Wall in walls.hpp.
template <class Item>
struct Listed {};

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

  static constexpr bool indexed = std::ranges::random_access_range<Range> && std::ranges::sized_range<Range>;
  using Handle =
      std::conditional_t<indexed, std::size_t, decltype(std::ranges::begin(std::declval<Range&>()))>;

  Range range;
  WallOf wall_of;

  constexpr std::size_t size() const { return static_cast<std::size_t>(std::ranges::distance(range)); }

  constexpr Shortlist<ListSource> nearby(const Bounds<W>& way, W reach) const {
    return {*this, {way.low - Vec<W>{reach, reach}, way.high + Vec<W>{reach, reach}}};
  }

  constexpr Item item_at(Handle handle) const {
    if constexpr (indexed) {
      auto&& element = std::ranges::begin(range)[static_cast<std::ptrdiff_t>(handle)];
      return wall_of(element);
    } else {
      auto&& element = *handle;
      return wall_of(element);
    }
  }

  constexpr Response response(Handle handle) const { return Listed<Item>::response(item_at(handle)); }

  /// Calls `look(index, handle)` for at least the walls that touch `bounds` or are out of range.
  constexpr void each_candidate(const Bounds<W>& bounds, auto&& look) const {
    std::size_t index = 0;
    if constexpr (indexed) {
      const std::size_t count = size();
      if (count >= Sieve<Number>::block) index = sift(bounds, count, look);
      for (; index < count; ++index) look(index, index);
    } else {
      for (auto next = std::ranges::begin(range); next != std::ranges::end(range); ++next)
        look(index++, next);
    }
  }

  /// each_candidate for all whole blocks. Returns the index after them.
  constexpr std::size_t sift(const Bounds<W>& bounds, std::size_t count, auto& look) const {
    const Sieve<Number> sieve(bounds);
    std::size_t first = 0;
    for (; first + sieve.block <= count; first += sieve.block) {
      const auto box_at = [&](std::size_t offset) { return Listed<Item>::box(item_at(first + offset)); };
      for (std::uint32_t bits = sieve.candidates(box_at); bits != 0; bits &= bits - 1) {
        const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(bits));
        look(index, index);
      }
    }
    return first;
  }

  constexpr bool gather(const Bounds<W> area, auto&& note) const {
    bool in_range = true;
    each_candidate(area, [&](std::size_t index, Handle handle) {
      const Item item = item_at(handle);
      const Rect<W> rect = to_rect(Listed<Item>::box(item));
      if (!rect.in_range()) {
        in_range = in_range && Listed<Item>::response(item) == Response::ignore;
      } else if (!area.misses(rect) && !rect.empty()) {
        note(rect, index, handle);
      }
    });
    return in_range;
  }

  constexpr void each_in(const Bounds<W> bounds, auto&& visit) const {
    each_candidate(bounds, [&](std::size_t index, Handle handle) {
      const Item item = item_at(handle);
      const Found<W> wall{to_rect(Listed<Item>::box(item)), Listed<Item>::response(item), index};
      if (!bounds.misses(wall.rect) && wall.response != Response::ignore && wall.rect.solid()) visit(wall);
    });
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

/// Makes the source for a kind of walls. walls.hpp, tiles.hpp and grid.hpp add theirs.
template <class Walls>
struct Reader {};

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
