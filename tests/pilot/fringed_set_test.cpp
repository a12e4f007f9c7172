#include "pilot/fringed_set.hpp"

#include <bitset>
#include <vector>

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace wingbeat::pilot {
namespace {

constexpr int heights = 700;
using Bits = std::bitset<heights>;

/// A set, and the same as plain bits.
struct Both {
  FringedSet set;
  Bits bits;
};

Both any_union(Random& random, const std::vector<Both>& known, FringedUnion& sets) {
  Bits bits;
  for (int parts = random.between(1, 6); parts > 0; --parts) {
    const Both& part = known[random.between(0, static_cast<int>(known.size()) - 1)];
    const int drop = random.between(-130, 130);
    const Span within{random.between(0, 400), random.between(300, heights - 1)};
    sets.add(part.set, drop, within);
    for (int height = std::max(within.low, -drop); height <= within.high && height + drop < heights; ++height)
      bits[height] = bits[height] || part.bits[height + drop];
  }
  std::int64_t work = 0;
  return {sets.take(work), bits};
}

Span run_in(const Bits& bits, int height, int limit) {
  const auto alike = [&](int other) {
    return (other >= 0 && other < heights && bits[other]) == bits[height];
  };
  Span run{height, height};
  while (run.low > height - limit && alike(run.low - 1)) --run.low;
  while (run.high < height + limit && alike(run.high + 1)) ++run.high;
  return run;
}

TEST(FringedSet, UnionsOfUnionsAgreeWithPlainBits) {
  FringedUnion sets;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed, 1);
    const int width = seed % 4 == 0 ? 1 : random.between(1, 2 * seed);
    std::vector<Both> known{{FringedSet({300, 299 + width}), ~Bits() >> (heights - width) << 300}};
    while (known.size() < 50) {
      known.push_back(any_union(random, known, sets));
      const auto& [set, bits] = known.back();
      ASSERT_EQ(set.empty(), bits.none());
      for (int height = 0; height < heights; ++height) ASSERT_EQ(set.contains(height), bits[height]) << seed;
      const int height = random.between(0, heights - 1);
      ASSERT_EQ(set.run_at(height, 150), run_in(bits, height, 150)) << seed;
    }
  }
}

}  // namespace
}  // namespace wingbeat::pilot
