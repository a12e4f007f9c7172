#pragma once

#include <vector>

#include "pilot/clearance.hpp"

namespace wingbeat::pilot {

/// An exact set of heights. The proof's sets are a few long runs, so spans beat a bit for each height.
class Heights {
 public:
  Heights() = default;
  explicit Heights(Span span) { append(span); }

  bool empty() const { return spans_.empty(); }
  bool contains(int height) const;

  /// Becomes the heights within `bounds` from which a move by `fall` ends in `target`, which is another set.
  void assign_origins(const Heights& target, int fall, Span bounds);
  /// Becomes the union of two other sets.
  void assign_union(const Heights& a, const Heights& b);
  void intersect(const Heights& other);

  bool operator==(const Heights&) const = default;

 private:
  /// `span` must not begin before the last one does.
  void append(Span span);

  std::vector<Span> spans_;  ///< Rising, and neither overlapping nor touching.
};

}  // namespace wingbeat::pilot
