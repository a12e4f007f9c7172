#include "pilot/proof/heights.hpp"

#include <bitset>

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace wingbeat::pilot {
namespace {

using Bits = std::bitset<64>;

Bits bits_of(const HeightSet& heights) {
  Bits bits;
  for (int height = 0; height < 64; ++height) bits[height] = heights.contains(height);
  return bits;
}

HeightSet heights_of(Bits bits) {
  HeightSet heights;
  for (int height = 0; height < 64; ++height) {
    if (bits[height]) heights.assign_union(HeightSet(heights), HeightSet({height, height}));
  }
  return heights;
}

TEST(HeightSet, AgreeWithABitForEachHeight) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const Bits a = random.next();
    const Bits b = random.next() & random.next();
    HeightSet result;
    result.assign_union(heights_of(a), heights_of(b));
    EXPECT_EQ(bits_of(result), a | b);
    EXPECT_EQ(result, heights_of(a | b)) << "equal sets must compare equal";

    result = heights_of(a);
    result.intersect(heights_of(b));
    EXPECT_EQ(result, heights_of(a & b));

    const int fall = random.between(-20, 20);
    const Span bounds{random.between(0, 63), random.between(0, 63)};
    result.assign_origins(heights_of(a), fall, bounds);
    EXPECT_EQ(result, heights_of((fall < 0 ? a << -fall : a >> fall) & bits_of(HeightSet(bounds))));
  }
}

}  // namespace
}  // namespace wingbeat::pilot
