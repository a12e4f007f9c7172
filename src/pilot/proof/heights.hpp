#pragma once

#include <vector>

#include "pilot/clearance.hpp"

namespace wingbeat::pilot {

/// An exact set of heights. The proof's sets are a few long runs, so spans beat a bit for each height.
class HeightSet {
 public:
  HeightSet() = default;
  explicit HeightSet(Span span) { append(span); }

  bool empty() const { return spans_.empty(); }
  bool contains(int height) const;

  /// Becomes the heights within `bounds` from which a move by `fall` ends in `target`, which is another set.
  void assign_origins(const HeightSet& target, int fall, Span bounds);
  /// Becomes the union of two other sets.
  void assign_union(const HeightSet& a, const HeightSet& b);
  void intersect(const HeightSet& other);

  bool operator==(const HeightSet&) const = default;

 private:
  /// `span` must not begin before the last one does.
  void append(Span span);

  std::vector<Span> spans_;  ///< Rising, and neither overlapping nor touching.
};

}  // namespace wingbeat::pilot
