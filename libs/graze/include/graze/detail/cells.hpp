// The index behind Grid: a hashed grid on several levels, each with cells four times as large as the last. A
// box is listed once, in the cell of its top left corner, on the first level whose cells are as large as it
// is. Rough arithmetic in doubles, with a margin, picks the cells to look at; it decides no answer.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "geometry.hpp"
#include "path.hpp"

namespace graze::detail {

template <class T>
class Cells {
 public:
  /// A box as a search sees it.
  struct Entry {
    Box<T> box;
    std::uint32_t index;
    std::uint32_t next;  ///< The slot of the next entry in its bucket.
  };

  /// More than rounding can move a position that was worked out from numbers of up to `scale`.
  static double margin(double scale) { return scale * 16 * std::numeric_limits<T>::epsilon(); }

  std::size_t size() const { return items_.size(); }
  const Box<T>& box(std::size_t index) const { return items_[index].box; }
  const std::vector<std::uint32_t>& out_of_range() const { return out_of_range_; }
  /// Cells to a unit of length, on the first level.
  Vec<double> scale() const { return levels_[0].scale; }
  /// Holds all boxes.
  const Bounds<double>& extent() const { return extent_; }

  /// Takes `box_at(0)`, `box_at(1)` and so on, up to the first that is nothing.
  void fill(const auto& box_at) {
    heads_.clear();
    items_.clear();
    out_of_range_.clear();
    while (const auto box = box_at(size())) items_.push_back({*box});

    const Vec<double> cell = choose_cell();
    Vec<double> scale{1 / cell.x, 1 / cell.y};
    for (Level& level : levels_) {
      level = {scale, {}};
      scale /= 4;
    }
    levels_used_ = 0;
    extent_ = {{never<double>, never<double>}, {-never<double>, -never<double>}};
    entries_.resize(size());
    heads_.assign(std::bit_ceil(2 * size() + 16) + 1, 0);

    // A counting sort gives neighbours slots side by side, which saves a large grid many reads of memory.
    const auto tally = [&](const Item& item) -> std::uint32_t& {
      return heads_[std::min<std::size_t>(item.bucket, heads_.size() - 1)];
    };
    for (std::uint32_t index = 0; index < size(); ++index) {
      assign_bucket(index);
      ++tally(items_[index]);
    }
    std::partial_sum(heads_.begin(), heads_.end(), heads_.begin());
    for (Item& item : items_) item.slot = --tally(item);
    std::ranges::fill(heads_, none);
    for (std::uint32_t index = 0; index < size(); ++index) link(index);
  }

  void replace(std::uint32_t index, const Box<T>& box) {
    Item& item = items_[index];
    item.box = box;
    if (heads_.empty()) return;
    if (item.bucket == none) {
      std::erase(out_of_range_, index);
    } else {
      std::uint32_t* from = &heads_[item.bucket];
      while (*from != item.slot) from = &entries_[*from].next;
      *from = entries_[item.slot].next;
    }
    assign_bucket(index);
    link(index);
  }

  /// Gives `visit` the entry of each box that touches `area` and of some that do not, in any order and maybe
  /// twice. Gives up and returns false at a level with more than `most_cells` cells in the area.
  bool each_near(const Bounds<double>& area, std::size_t most_cells, auto&& visit) const {
    if (heads_.empty()) return false;
    Chains chains;
    std::size_t count = 0;
    const auto add = [&](std::size_t bucket) {
      chains[count] = heads_[bucket];
      count += std::size_t{heads_[bucket] != none};
      if (count == chains.size()) follow(chains, std::exchange(count, 0), visit);
    };
    for (std::size_t number = 0; number < levels_used_; ++number) {
      const auto& [scale, largest] = levels_[number];
      if (largest.x == 0) continue;
      const auto reach = [](double edge, double length) {
        return edge - length - margin(std::abs(edge) + length);
      };
      const Point first = cell_of({reach(area.low.x, largest.x), reach(area.low.y, largest.y)}, scale);
      const Point last = cell_of(area.high, scale);
      if (static_cast<double>(last.x - first.x + 1) * static_cast<double>(last.y - first.y + 1) >
          static_cast<double>(most_cells))
        return false;
      for (std::int64_t row = first.y; row <= last.y; ++row) {
        for (std::int64_t column = first.x; column <= last.x; ++column) add(bucket_of({column, row}, number));
      }
    }
    add(heads_.size() - 1);
    follow(chains, count, visit);
    return true;
  }

 private:
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  struct Item {
    Box<T> box;
    std::uint32_t slot = 0;       ///< Of its entry.
    std::uint32_t bucket = none;  ///< None if the box is empty or out of range.
  };

  struct Level {
    Vec<double> scale;    ///< Cells to a unit of length.
    Vec<double> largest;  ///< The greatest width and height on this level; zero if it has no box.
  };

  /// The next entry of each of several buckets.
  using Chains = std::array<std::uint32_t, 64>;

  /// Follows the buckets side by side, so that the processor fetches their entries from memory all at once.
  void follow(Chains& chains, std::size_t count, auto& visit) const {
    while (count > 0) {
      for (const std::uint32_t slot : std::span(chains.data(), std::exchange(count, 0))) {
        const Entry& entry = entries_[slot];
        visit(entry);
        chains[count] = entry.next;
        count += std::size_t{entry.next != none};
      }
    }
  }

  static Vec<double> corner_of(const Box<T>& box) {
    return {static_cast<double>(box.left), static_cast<double>(box.top)};
  }
  static Vec<double> size_of(const Box<T>& box) {
    return {static_cast<double>(box.width), static_cast<double>(box.height)};
  }

  /// All that lies beyond the last cell is in it.
  static Point cell_of(Vec<double> point, Vec<double> scale) {
    const auto line = [](double cells) {
      const double held = std::min(std::max(cells, -1e18), 1e18);
      return static_cast<std::int64_t>(held) - std::int64_t{held < 0};
    };
    return {line(point.x * scale.x), line(point.y * scale.y)};
  }

  /// The cells of a row are neighbours in memory.
  std::uint32_t bucket_of(Point cell, std::size_t level) const {
    std::uint64_t row = (static_cast<std::uint64_t>(cell.y) * levels_.size() + level) * 0x9e37'79b9'7f4a'7c15;
    row = ((row ^ row >> 32) * 0x9e37'79b9'7f4a'7c15) >> 32;
    return static_cast<std::uint32_t>((row + static_cast<std::uint64_t>(cell.x)) & (heads_.size() - 2));
  }

  void assign_bucket(std::uint32_t index) {
    Item& item = items_[index];
    item.bucket = none;
    if (!to_rect(item.box).solid()) {
      if (!to_rect(item.box).in_range()) out_of_range_.push_back(index);
      return;
    }
    const Vec<double> corner = corner_of(item.box);
    const Vec<double> size = size_of(item.box);
    extent_ = {{std::min(extent_.low.x, corner.x), std::min(extent_.low.y, corner.y)},
               {std::max<double>(extent_.high.x, item.box.right()),
                std::max<double>(extent_.high.y, item.box.bottom())}};
    item.bucket = static_cast<std::uint32_t>(heads_.size() - 1);
    for (std::size_t number = 0; number < levels_.size(); ++number) {
      auto& [scale, largest] = levels_[number];
      if (size.x * scale.x > 1 || size.y * scale.y > 1) continue;
      largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
      levels_used_ = std::max(levels_used_, number + 1);
      item.bucket = bucket_of(cell_of(corner, scale), number);
      break;
    }
  }

  void link(std::uint32_t index) {
    const auto& [own_box, slot, bucket] = items_[index];
    if (bucket != none) entries_[slot] = {own_box, index, std::exchange(heads_[bucket], slot)};
  }

  /// A cell is twice as large as the median box, or else large enough to hold one box on average. Both
  /// figures come from a sample, and neither is moved by a few boxes that are huge, tiny or far off.
  Vec<double> choose_cell() {
    sample_.clear();
    std::uint64_t random = 1;
    for (std::size_t drawn = 0; drawn * drawn < 4 * size(); ++drawn) {
      random = random * 6'364'136'223'846'793'005 + 1'442'695'040'888'963'407;
      const Box<T>& drawn_box = box((random >> 32) % size());
      if (to_rect(drawn_box).solid()) sample_.push_back(drawn_box);
    }
    if (sample_.empty()) return {1, 1};
    const double least = std::max(sample_spacing(), 1e-300);
    const auto median = [&](T Box<T>::* length) {
      const auto middle = sample_.begin() + std::ssize(sample_) / 2;
      std::ranges::nth_element(sample_, middle, {}, length);
      return static_cast<double>((*middle).*length);
    };
    return {std::max(2 * median(&Box<T>::width), least), std::max(2 * median(&Box<T>::height), least)};
  }

  /// The sample has about two pairs for each box of the whole. So if eight of those are within a distance, a
  /// box has about four others within it, one in each quadrant.
  double sample_spacing() const {
    std::array<double, 8> shortest{};
    shortest.fill(never<double>);
    for (std::size_t first = 0; first < sample_.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        const Vec<double> apart = corner_of(sample_[first]) - corner_of(sample_[second]);
        const double distance = std::max(std::abs(apart.x), std::abs(apart.y));
        if (distance >= shortest.back() || distance == 0) continue;
        shortest.back() = distance;
        std::ranges::sort(shortest);
      }
    }
    return shortest.back() == never<double> ? 0 : shortest.back();
  }

  std::vector<Item> items_;           // by index
  std::vector<Entry> entries_;        // by slot
  std::vector<std::uint32_t> heads_;  // a power of two of buckets, and one for boxes too large for any level
  std::vector<std::uint32_t> out_of_range_;
  std::vector<Box<T>> sample_;  // kept so that filling again allocates nothing
  std::array<Level, 12> levels_{};
  std::size_t levels_used_ = 0;
  Bounds<double> extent_{};
};

}  // namespace graze::detail
