#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ui/rows.hpp"

namespace wingbeat::ui {

/// How much a panel may hold. A screen says less with each step, down to one row of buttons.
enum class Room : std::uint8_t { tiny, tight, small, modest, ample };
static_assert(Room::tiny < Room::tight && Room::tight < Room::small && Room::small < Room::modest &&
              Room::modest < Room::ample);

/// A panel's contents for one amount of room. The body may flow into columns and pages.
struct Panel {
  Room room;
  Rows head;
  Rows body;
  Rows foot;
};

/// A body's rows, dealt into columns.
struct Columns {
  std::vector<std::span<const Row>> columns;
  int height = 0;  ///< Of the tallest.
};

/// Fills each column up to `height`, or with one row that is taller.
Columns fill_columns(std::span<const Row> rows, int height);
/// The fewest columns that are no higher than `height`, as level as they can be.
Columns level_columns(std::span<const Row> rows, int height);

}  // namespace wingbeat::ui
