#include "pilot/fringed_set.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace wingbeat::pilot {
namespace {

using Word = std::uint64_t;
constexpr Word all = ~Word{0};

/// Rounds down, also below 0.
constexpr int word_of(int height) { return height >> 6; }
constexpr int bit_of(int height) { return height & 63; }

/// The bits of the word at `index` that lie in `span`.
constexpr Word mask(Span span, int index) {
  if (index < word_of(span.low) || index > word_of(span.high)) return 0;
  return (index == word_of(span.low) ? all << bit_of(span.low) : all) &
         (index == word_of(span.high) ? all >> (63 - bit_of(span.high)) : all);
}

/// The longest run of equal bits round `height`, within `bounds`. `word(index)` gives the bits.
Span run_round(int height, Span bounds, auto word) {
  const Word inside = (word(word_of(height)) >> bit_of(height) & 1) != 0 ? all : 0;
  Span run{height, height};
  for (Word other = 0; other == 0 && run.high <= bounds.high;) {
    other = (word(word_of(run.high)) ^ inside) >> bit_of(run.high);
    run.high += other == 0 ? 64 - bit_of(run.high) : std::countr_zero(other);
  }
  for (Word other = 0; other == 0 && run.low >= bounds.low;) {
    other = (word(word_of(run.low)) ^ inside) << (63 - bit_of(run.low));
    run.low -= other == 0 ? bit_of(run.low) + 1 : std::countl_zero(other);
  }
  return intersection(bounds, {run.low + 1, run.high - 1});
}

void fill(std::span<Word> bits, Span span) {
  const int first = word_of(span.low);
  const int last = word_of(span.high);
  bits[first] |= mask(span, first);
  bits[last] |= mask(span, last);
  if (last > first) std::fill(bits.begin() + first + 1, bits.begin() + last, all);
}

/// Sets each bit in `span` for which `from` has the one `offset` further on.
void merge(std::span<Word> bits, Span span, std::span<const Word> from, int offset) {
  const int first = word_of(span.low);
  const int count = word_of(span.high) - first + 1;
  const Word* source = &from[first + word_of(offset)];
  Word* target = &bits[first];
  const int shift = bit_of(offset);
  const Word may_have_first = target[0] | mask(span, first);
  const Word may_have_last = target[count - 1] | mask(span, first + count - 1);
  for (int i = 0; i < count; ++i) target[i] |= source[i] >> shift | source[i + 1] << 1 << (63 - shift);
  target[0] &= may_have_first;
  target[count - 1] &= may_have_last;
}

constexpr int words_in(Span span) { return word_of(span.high) - word_of(span.low) + 1; }

/// What is left of `hull` to either side of `solid`.
constexpr std::array<Span, 2> sides_of(Span hull, Span solid) {
  if (solid.empty()) return {hull, nowhere};
  return {Span{hull.low, solid.low - 1}, Span{solid.high + 1, hull.high}};
}

}  // namespace

Word FringedSet::word(int index) const {
  Word bits = mask(solid_, index);
  if (!fringes_) return bits;
  for (const auto& [heights, first_word, words] : *fringes_) {
    if (index >= first_word && index - first_word < std::ssize(words)) bits |= words[index - first_word];
  }
  return bits;
}

Span FringedSet::run_at(int height, int limit) const {
  const Span bounds{height - limit, height + limit};
  if (solid_.contains(height)) return intersection(bounds, solid_);
  if (height < hull_.low) return intersection(bounds, {bounds.low, hull_.low - 1});
  if (height > hull_.high) return intersection(bounds, {hull_.high + 1, bounds.high});
  return run_round(height, bounds, [&](int index) { return word(index); });
}

void FringedUnion::add_apart(Span span) {
  if (solid_.empty() || span.high - span.low > solid_.high - solid_.low) std::swap(span, solid_);
  if (!span.empty()) apart_.push_back(span);
}

FringedSet FringedUnion::take(std::int64_t& work) {
  // The last to be set apart are the likeliest to touch it by now.
  std::ranges::reverse(apart_);
  for (const Span span : apart_) join(span);
  FringedSet set(solid_);
  if (solid_ != hull_) {
    bits_.assign(word_of(hull_.high) + 1, 0);
    if (!solid_.empty()) fill(bits_, solid_);
    for (const Span side : sides_of(hull_, solid_)) work += side.empty() ? 0 : gather(side);
    set = set_of_bits();
    work += 4 * std::ssize(bits_);
  }
  hull_ = solid_ = nowhere;
  apart_.clear();
  frayed_.clear();
  return set;
}

int FringedUnion::gather(Span side) {
  constexpr int overhead = 16;
  int work = 0;
  for (const Span span : apart_) {
    const Span part = intersection(span, side);
    if (part.empty()) continue;
    fill(bits_, part);
    work += overhead + words_in(part) / 2;
  }
  for (const auto& [set, drop, whole] : frayed_) {
    // Fringes soon add up to solid words, which need no more work.
    while (!side.empty() && bits_[word_of(side.low)] == all) side.low = (word_of(side.low) + 1) * 64;
    while (!side.empty() && bits_[word_of(side.high)] == all) side.high = word_of(side.high) * 64 - 1;
    for (const auto& [heights, first_word, words] : *set->fringes_) {
      const Span part = intersection(intersection(whole, side), shifted(heights, -drop));
      if (part.empty()) continue;
      merge(bits_, part, words, drop - 64 * first_word);
      work += overhead + words_in(part);
    }
  }
  return work;
}

FringedSet FringedUnion::set_of_bits() const {
  const auto word = [&](int index) { return index >= 0 && index < std::ssize(bits_) ? bits_[index] : 0; };
  const auto run = [&](int height) { return run_round(height, hull_, word); };
  const auto has = [&](int height) { return (word(word_of(height)) >> bit_of(height) & 1) != 0; };
  const Span hull{has(hull_.low) ? hull_.low : run(hull_.low).high + 1,
                  has(hull_.high) ? hull_.high : run(hull_.high).low - 1};
  if (hull.empty()) return {};

  FringedSet set(run(solid_.empty() ? hull.low : solid_.low));
  for (int index = word_of(hull.low); index <= word_of(hull.high); ++index) {
    if (bits_[index] != all) continue;
    const Span solid = run(64 * index);
    if (solid.high - solid.low > set.solid_.high - set.solid_.low) set.solid_ = solid;
    index = word_of(solid.high);
  }
  set.hull_ = hull;
  if (set.solid_ == hull) return set;

  std::array<FringedSet::Fringe, 2> fringes;
  for (int which = 0; const Span side : sides_of(hull, set.solid_)) {
    FringedSet::Fringe& fringe = fringes[which++];
    if (side.empty()) continue;
    fringe = {side, word_of(side.low) - 1, std::vector<Word>(words_in(side) + 2)};
    std::copy_n(bits_.begin() + word_of(side.low), words_in(side), fringe.words.begin() + 1);
  }
  set.fringes_ = std::make_shared<const std::array<FringedSet::Fringe, 2>>(std::move(fringes));
  return set;
}

}  // namespace wingbeat::pilot
