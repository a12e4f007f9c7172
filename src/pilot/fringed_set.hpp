#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "pilot/clearance.hpp"

namespace wingbeat::pilot {

/// An exact set of heights, none of them negative.
///
/// Most sets in a proof are one span. But before a place that leaves a bird only a hair's breadth, they fray
/// into thousands. So a set is one solid span, with a fringe of bits to either side where it needs one, and
/// no set costs more than a bit for each height.
class FringedSet {
 public:
  FringedSet() = default;
  explicit FringedSet(Span span) : hull_(span), solid_(span) {}

  bool empty() const { return hull_.empty(); }
  Span hull() const { return hull_; }
  bool contains(int height) const {
    return hull_.contains(height) && (word(height / 64) >> height % 64 & 1) != 0;
  }
  /// The heights round `height` that are in the set if it is, or else are not. It looks no further than
  /// `limit`.
  Span run_at(int height, int limit) const;

 private:
  friend class FringedUnion;

  /// Bit `b` of `words[w]` stands for height `64 * (first_word + w) + b`. A spare word lies at each end.
  struct Fringe {
    Span heights = nowhere;
    int first_word = 0;
    std::vector<std::uint64_t> words;
  };

  /// The bits of the heights from `64 * index` on.
  std::uint64_t word(int index) const;

  Span hull_ = nowhere;
  Span solid_ = nowhere;  ///< The heights just outside it are not in the set.
  std::shared_ptr<const std::array<Fringe, 2>> fringes_;
};

/// Unites parts of shifted sets. Use one again and again, to spare its memory.
class FringedUnion {
 public:
  /// Adds the heights of `set` less `drop`, as far as they lie `within`. The set must live until `take`.
  void add(const FringedSet& set, int drop, Span within) {
    const Span part = intersection(within, shifted(set.hull_, -drop));
    if (part.empty() || covers(part)) return;
    hull_ = pilot::hull(hull_, part);
    const Span solid = intersection(within, shifted(set.solid_, -drop));
    if (solid != part) frayed_.push_back({&set, drop, part});
    if (!solid.empty() && !join(solid)) add_apart(solid);
  }
  /// If true, all these heights have been added.
  bool covers(Span heights) const { return solid_.low <= heights.low && heights.high <= solid_.high; }
  /// Returns the union and starts a new one. Adds the number of words that it worked on to `work`.
  FringedSet take(std::int64_t& work);

 private:
  struct Frayed {
    const FringedSet* set;
    int drop;
    Span part;
  };

  /// Makes the span part of `solid_`, if they touch.
  bool join(Span span) {
    if (span.low > solid_.high + 1 || solid_.low > span.high + 1) return false;
    solid_ = pilot::hull(solid_, span);
    return true;
  }
  void add_apart(Span span);
  /// Sets the bits of all that was added within `side`, and returns the number of words worked on.
  int gather(Span side);
  FringedSet set_of_bits() const;

  Span hull_ = nowhere;
  Span solid_ = nowhere;
  std::vector<Span> apart_;  ///< Solid spans that did not touch `solid_`.
  std::vector<Frayed> frayed_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace wingbeat::pilot
