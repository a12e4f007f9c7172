#include "ui/panel.hpp"

#include <algorithm>

namespace wingbeat::ui {

Columns fill_columns(std::span<const Row> rows, int height) {
  Columns result;
  while (!rows.empty()) {
    std::size_t count = 1;
    int filled = rows.front().height;
    while (count < rows.size() && filled + rows[count].height <= height) filled += rows[count++].height;
    result.columns.push_back(rows.first(count));
    result.height = std::max(result.height, filled);
    rows = rows.subspan(count);
  }
  return result;
}

Columns level_columns(std::span<const Row> rows, int height) {
  Columns result = fill_columns(rows, height);
  for (;;) {
    Columns lower = fill_columns(rows, result.height - 1);
    if (lower.columns.size() > result.columns.size() || lower.height >= result.height) return result;
    result = std::move(lower);
  }
}

}  // namespace wingbeat::ui
