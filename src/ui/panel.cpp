#include "ui/panel.hpp"

#include <algorithm>

namespace wingbeat::ui {

Columns fill_columns(std::span<const Row> rows, int height) {
  Columns dealt;
  while (!rows.empty()) {
    std::size_t count = 1;
    int filled = rows.front().height;
    while (count < rows.size() && filled + rows[count].height <= height) filled += rows[count++].height;
    dealt.columns.push_back(rows.first(count));
    dealt.height = std::max(dealt.height, filled);
    rows = rows.subspan(count);
  }
  return dealt;
}

Columns level_columns(std::span<const Row> rows, int height) {
  Columns dealt = fill_columns(rows, height);
  for (;;) {
    Columns lower = fill_columns(rows, dealt.height - 1);
    if (lower.columns.size() > dealt.columns.size() || lower.height >= dealt.height) return dealt;
    dealt = std::move(lower);
  }
}

}  // namespace wingbeat::ui
