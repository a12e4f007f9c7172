#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ui/rows.hpp"

namespace wingbeat::ui {

/// How much a panel says. The layout takes the most that fits.
enum class Detail : std::uint8_t { buttons_only, minimal, low, medium, full };

/// A panel's contents at one level of detail. The body may flow into columns and pages.
struct Panel {
  Detail detail;
  Rows head;
  Rows body;
  Rows foot;
  int column_width = ui::column_width;
};

/// A body's rows, divided into columns.
struct Columns {
  std::vector<std::span<const Row>> columns;
  int height = 0;  ///< That of the tallest column.
};

/// Fills each column up to `height`, or with one row that is taller.
Columns fill_columns(std::span<const Row> rows, int height);
/// The fewest columns that are no higher than `height`, as level as they can be.
Columns level_columns(std::span<const Row> rows, int height);

}  // namespace wingbeat::ui
