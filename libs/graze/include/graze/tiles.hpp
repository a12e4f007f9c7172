// graze: a tile map as walls.
#pragma once

#include <cstdint>
#include <type_traits>

#include "detail/source.hpp"
#include "detail/tile_source.hpp"

namespace graze {

/// A grid of `columns` by `rows` tiles, which stays in your own storage. A query costs by the tiles on its
/// path, and gives exactly what it would for a list of them all, row by row: `wall` is `row * columns +
/// column`.
///
///     const auto is_rock = [&](int column, int row) { return level[row][column] == '#'; };
///     const Tiles tiles{Vec{16.F, 16.F}, 40, 25, is_rock};
///     const auto moved = aabb_move(hero, velocity, tiles);
template <class T, class At>
struct Tiles {
  Vec<T> size;  ///< Of one tile.
  std::int32_t columns, rows;
  At at;  ///< `at(column, row)` gives a Response, or whether the tile is solid. Never asked off the map.
  Vec<T> origin{};  ///< The top left corner of tile (0, 0).
};

template <class T, class At>
Tiles(Vec<T>, std::int32_t, std::int32_t, At, Vec<T> = {}) -> Tiles<T, At>;

template <detail::Coordinate T, class At>
struct detail::Reader<Tiles<T, At>> {
  static constexpr TileSource<T, At> read(const Tiles<T, At>& tiles) {
    static_assert(std::is_invocable_v<const At&, std::int32_t, std::int32_t>,
                  "graze: Tiles asks for a tile by its place. Write [&](int column, int row) { ... }.");
    return {
        {tiles.origin.x, tiles.size.x, tiles.columns}, {tiles.origin.y, tiles.size.y, tiles.rows}, tiles.at};
  }
};

}  // namespace graze
