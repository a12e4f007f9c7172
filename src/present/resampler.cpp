#include "present/resampler.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <utility>

#include "base/fraction.hpp"

namespace wingbeat::present {
namespace {

constexpr std::size_t channels = sizeof(Pixel);

/// A pixel's four weighted sums in one word, 16 bits to each, so that one multiplication weighs them all.
using Sums = std::uint64_t;

/// The weights of a sum add up to 256, so its high byte is the mean.
Sums means(Sums sums) { return sums >> 8 & 0x00ff00ff00ff00ff; }

Pixel mean_pixel(Sums sums) {
  const Sums pairs = means(sums) | means(sums) >> 8;
  return static_cast<Pixel>((pairs & 0xffff) | (pairs >> 16 & 0xffff0000));
}

}  // namespace

Resampler::Resampler(Size from, Size to)
    : rows_(shares(from.height, to.height)),
      columns_(shares(from.width, to.width)),
      row_sums_(channels * from.width) {}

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
  Pixel* next = to.data();
  for (const Share row : rows_) {
    const std::byte* old = &std::as_bytes(from)[row.from * row_sums_.size()];
    for (std::size_t i = 0; i < row_sums_.size(); ++i)
      row_sums_[i] += static_cast<std::uint16_t>(std::to_integer<int>(old[i]) * row.weight);
    if (!row.last) continue;
    Sums pixel = 0;
    for (const Share column : columns_) {
      Sums part = 0;
      std::memcpy(&part, &row_sums_[channels * column.from], sizeof part);
      pixel += means(part) * column.weight;
      if (column.last) *next++ = mean_pixel(std::exchange(pixel, 0));
    }
    std::ranges::fill(row_sums_, 0);
  }
}

}  // namespace wingbeat::present
