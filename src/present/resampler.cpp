#include "present/resampler.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/fraction.hpp"

namespace wingbeat::present {
namespace {

constexpr Pixel even_channels = 0x00ff00ff;

}  // namespace

void Resampler::Sum::add(Pixel pixel, int weight) {
  even += (pixel & even_channels) * weight;
  odd += (pixel >> 8 & even_channels) * weight;
}

Pixel Resampler::Sum::mean() const { return (even >> 8 & even_channels) | (odd & ~even_channels); }

Resampler::Resampler(Size from, Size to)
    : rows_(shares(from.height, to.height)), columns_(shares(from.width, to.width)), row_(from.width) {}

std::vector<Resampler::Share> Resampler::shares(int from, int to) {
  std::vector<Share> all;
  int place = 0;  // In 256ths of a new pixel.
  for (int old = 0; old < from; ++old) {
    const auto end = static_cast<int>(std::int64_t{old + 1} * to * fraction_one / from);
    while (place < end) {
      const int weight = std::min(end - place, fraction_one - place % fraction_one);
      place += weight;
      all.push_back({old, weight, place % fraction_one == 0});
    }
  }
  return all;
}

void Resampler::scale(std::span<const Pixel> from, std::span<Pixel> to) {
  const std::size_t width = row_.size();
  Pixel* next = to.data();
  for (const Share row : rows_) {
    const Pixel* old = &from[row.from * width];
    for (std::size_t x = 0; x < width; ++x) row_[x].add(old[x], row.weight);
    if (!row.last) continue;
    Sum sum;
    for (const Share column : columns_) {
      sum.add(row_[column.from].mean(), column.weight);
      if (column.last) *next++ = std::exchange(sum, {}).mean();
    }
    std::ranges::fill(row_, Sum{});
  }
}

}  // namespace wingbeat::present
