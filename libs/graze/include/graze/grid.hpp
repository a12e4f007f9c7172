// graze: an index, for thousands of walls.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>

#include "detail/cells.hpp"
#include "detail/grid_source.hpp"
#include "detail/source.hpp"
#include "walls.hpp"

namespace graze {
template <detail::Coordinate T>
class Grid;

namespace detail {

template <class Other>
inline constexpr bool is_grid = false;
template <class T>
inline constexpr bool is_grid<Grid<T>> = true;

/// Of the type that a Grid's projection gives. The constraint stands here and not on the deduction guide,
/// because Clang works out a guide's result first, and would fail these assertions for a copy of a Grid.
template <class Range, class Projection>
  requires(!is_grid<std::remove_cvref_t<Range>>)
auto grid_item() {
  static_assert(
      std::ranges::random_access_range<Range> && std::ranges::sized_range<Range>,
      "graze: write Grid{objects, projection}, with the objects in a vector, an array, a deque or a span.");
  return projected_item<Range, Projection>();
}

}  // namespace detail

/// An index over your own objects, which serves wherever walls do. A query costs by the walls near it, and
/// gives exactly what it would for `Walls{objects, projection}`. There is no cell size to choose.
///
///     Grid grid{crates, &Crate::box};
///     for (std::size_t i = 0; i < crates.size(); ++i) {
///       crates[i].box = aabb_move(crates[i].box, crates[i].velocity, without(grid, i)).box;
///       grid.update(i);
///     }
///
/// It knows each box as it was at the last fill() or update(). Responses it reads from the objects at each
/// query, so like Walls it refers to a range that has a name, which must outlive it and stay where it is.
template <detail::Coordinate T>
class Grid {
 public:
  /// A grid with no walls.
  Grid() = default;

  template <class Range, class Projection = std::identity>
    requires(!std::derived_from<std::remove_cvref_t<Range>, Grid>)
  explicit Grid(Range&& objects, Projection projection = {}) {
    fill(std::forward<Range>(objects), std::move(projection));
  }

  /// Indexes `objects` in place of what the grid held, in the memory that it has. Call it after objects were
  /// added or removed, or many have moved. `projection` is as for Walls; a range of Box or Wall needs none.
  template <class Range, class Projection = std::identity>
  void fill(Range&& objects, Projection projection = {}) {
    using Item = decltype(detail::grid_item<Range, Projection>());
    static_assert(
        std::same_as<typename detail::Listed<Item>::Number, T>,
        "graze: this Grid has another type of number than its walls. Write Grid<float> for Box<float>.");
    Walls<Range, Projection> walls{std::forward<Range>(objects), std::move(projection)};
    wall_at_ = [walls = std::move(walls)](std::size_t index) mutable -> std::optional<Wall<T>> {
      if (index >= static_cast<std::size_t>(std::ranges::size(walls.range))) return std::nullopt;
      auto&& object = std::ranges::begin(walls.range)[static_cast<std::ptrdiff_t>(index)];
      const Item item = std::invoke(walls.projection, object);
      return Wall<T>{detail::Listed<Item>::box(item), detail::Listed<Item>::response(item)};
    };
    has_responses_ = std::same_as<Item, Wall<T>>;
    read_all();
  }

  /// Reads the box of one object again, after it has moved or changed its size. An index that is new to the
  /// grid has all objects read again.
  void update(std::size_t index) {
    if (!wall_at_) return;
    if (index >= cells_.size()) return read_all();
    cells_.replace(static_cast<std::uint32_t>(index), wall_at_(index).value_or(Wall<T>{}).box);
  }

 private:
  friend struct detail::Reader<Grid>;

  void read_all() {
    cells_.fill([this](std::size_t index) {
      const auto wall = wall_at_(index);
      return wall ? std::optional(wall->box) : std::nullopt;
    });
  }

  Response response(std::size_t index) const {
    return has_responses_ ? wall_at_(index).value_or(Wall<T>{{}, Response::ignore}).response
                          : Response::slide;
  }

  std::function<std::optional<Wall<T>>(std::size_t)> wall_at_;  // nothing past the last object
  bool has_responses_ = false;
  detail::Cells<T> cells_;
};

template <class Range, class Projection = std::identity>
Grid(Range&&, Projection = {})
    -> Grid<typename detail::Listed<decltype(detail::grid_item<Range, Projection>())>::Number>;

template <class T>
struct detail::Reader<Grid<T>> {
  static auto read(const Grid<T>& grid) {
    const auto response = [&grid](std::size_t index) { return grid.response(index); };
    return GridSource<T, decltype(response)>{grid.cells_, response};
  }
};

}  // namespace graze
