#include "pilot/proof/heights.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::pilot {

bool Heights::contains(int height) const {
  return std::ranges::any_of(spans_, [height](Span span) { return span.contains(height); });
}

void Heights::assign_origins(const Heights& target, int fall, Span bounds) {
  spans_.clear();
  for (const Span span : target.spans_) append(common({span.low - fall, span.high - fall}, bounds));
}

void Heights::assign_union(const Heights& a, const Heights& b) {
  spans_.clear();
  auto next = b.spans_.begin();
  for (const Span span : a.spans_) {
    for (; next != b.spans_.end() && next->low < span.low; ++next) append(*next);
    append(span);
  }
  for (; next != b.spans_.end(); ++next) append(*next);
}

void Heights::intersect(const Heights& other) {
  Heights both;
  for (const Span mine : spans_) {
    for (const Span theirs : other.spans_) both.append(common(mine, theirs));
  }
  *this = std::move(both);
}

void Heights::append(Span span) {
  if (span.empty()) return;
  if (!spans_.empty() && span.low <= spans_.back().high + 1) {
    spans_.back().high = std::max(spans_.back().high, span.high);
  } else {
    spans_.push_back(span);
  }
}

}  // namespace wingbeat::pilot
