#include "pilot/proof/heights.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::pilot {

bool HeightSet::contains(int height) const {
  return std::ranges::any_of(spans_, [height](Span span) { return span.contains(height); });
}

void HeightSet::assign_origins(const HeightSet& target, int fall, Span bounds) {
  spans_.clear();
  for (const Span span : target.spans_) append(intersection({span.low - fall, span.high - fall}, bounds));
}

void HeightSet::assign_union(const HeightSet& a, const HeightSet& b) {
  spans_.clear();
  auto next = b.spans_.begin();
  for (const Span span : a.spans_) {
    for (; next != b.spans_.end() && next->low < span.low; ++next) append(*next);
    append(span);
  }
  for (; next != b.spans_.end(); ++next) append(*next);
}

void HeightSet::intersect(const HeightSet& other) {
  HeightSet both;
  for (const Span mine : spans_) {
    for (const Span theirs : other.spans_) both.append(intersection(mine, theirs));
  }
  *this = std::move(both);
}

void HeightSet::append(Span span) {
  if (span.empty()) return;
  if (!spans_.empty() && span.low <= spans_.back().high + 1) {
    spans_.back().high = std::max(spans_.back().high, span.high);
  } else {
    spans_.push_back(span);
  }
}

}  // namespace wingbeat::pilot
