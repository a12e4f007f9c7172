#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <graze/mask.hpp>
#include <gtest/gtest.h>

#include "support.hpp"

namespace graze::test {
namespace {

constexpr int int_min = std::numeric_limits<int>::min();
constexpr int int_max = std::numeric_limits<int>::max();

struct Picture {
  int width, height;
  std::vector<std::uint8_t> alpha;
  Mask mask = Mask::from_alpha(alpha, width, height);

  bool solid(int x, int y) const {
    return x >= 0 && x < width && y >= 0 && y < height && alpha[y * width + x] != 0;
  }
};

template <class IsSolid>
Picture paint(int width, int height, IsSolid is_solid) {
  std::vector<std::uint8_t> alpha;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x)
      alpha.push_back(static_cast<std::uint8_t>(is_solid(x, y) ? 1 + x * 37 % 255 : 0));
  }
  return {width, height, alpha};
}

Mask block(int width, int height) {
  return paint(width, height, [](int, int) { return true; }).mask;
}

/// Specks in widths around the edges of machine words, and in small sizes.
std::vector<Picture> speckled_pictures(Random& random) {
  std::vector<Picture> pictures;
  for (const int width : {1, 2, 3, 5, 8, 31, 32, 33, 52, 63, 64, 65, 128, 130}) {
    for (const int sparseness : {1, 3, 12, 40}) {
      pictures.push_back(
          paint(width, random.between(1, 6), [&](int, int) { return random.one_in(sparseness); }));
    }
  }
  return pictures;
}

std::optional<Vec<int>> shared_pixel(const Picture& a, Vec<int> a_at, const Picture& b, Vec<int> b_at) {
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x) {
      if (a.solid(x, y) && b.solid(a_at.x + x - b_at.x, a_at.y + y - b_at.y))
        return Vec{a_at.x + x, a_at.y + y};
    }
  }
  return std::nullopt;
}

/// The documented rule, taken literally: list every step with the time it is due, and sort.
std::vector<Vec<int>> steps_of(Vec<int> delta) {
  const Vec<int> count{std::abs(delta.x), std::abs(delta.y)};
  std::multimap<double, Vec<int>> due;  // Ties stay in the order of their adding.
  for (int i = 0; i < count.x; ++i) due.emplace((i + 0.5) / count.x, Vec{delta.x / count.x, 0});
  for (int j = 0; j < count.y; ++j) due.emplace((j + 0.5) / count.y, Vec{0, delta.y / count.y});
  std::vector<Vec<int>> steps(due.size());
  std::ranges::transform(due, steps.begin(), [](const auto& step) { return step.second; });
  return steps;
}

using Hit = std::tuple<Vec<int>, Vec<int>, double, Vec<int>>;  // position, normal, time, contact

std::optional<Hit> sweep(const Mask& mover, Vec<int> from, Vec<int> delta, const Mask& wall,
                         Vec<int> wall_at) {
  const auto hit = mask_sweep(mover, from, delta, wall, wall_at);
  if (!hit) return std::nullopt;
  return Hit{hit->position, hit->normal, static_cast<double>(hit->time), hit->contact};
}

std::optional<Hit> slow_sweep(const Picture& mover, Vec<int> at, Vec<int> delta, const Picture& wall,
                              Vec<int> wall_at) {
  if (const auto pixel = shared_pixel(mover, at, wall, wall_at)) return Hit{at, {}, 0, *pixel};
  const auto steps = steps_of(delta);
  double taken = 0;
  for (const Vec<int> step : steps) {
    const Vec<int> next{at.x + step.x, at.y + step.y};
    if (const auto pixel = shared_pixel(mover, next, wall, wall_at))
      return Hit{at, {-step.x, -step.y}, taken / static_cast<double>(steps.size()), *pixel};
    at = next;
    ++taken;
  }
  return std::nullopt;
}

TEST(Mask, WrongSizesGiveAnEmptyMask) {
  const std::vector<std::uint8_t> six(6, 255);
  const Mask right = Mask::from_alpha(six, 3, 2);
  EXPECT_EQ((Vec{right.width(), right.height()}), (Vec{3, 2}));
  for (const Vec<int> size :
       {Vec{3, 3}, Vec{5, 1}, Vec{-3, -2}, Vec{0, 6}, Vec{int_max, int_max}, Vec{6, 1 << 30}}) {
    const Mask wrong = Mask::from_alpha(six, size.x, size.y);
    EXPECT_EQ((Vec{wrong.width(), wrong.height()}), (Vec{0, 0})) << size;
  }
  EXPECT_EQ(Mask::from_alpha({}, 65'536, 65'536).width(), 0);
}

TEST(Mask, EmptyMasksCollideWithNothing) {
  std::array<Mask, 2> empties{Mask{}, block(4, 4)};
  const Mask taken = std::move(empties[1]);
  for (const Mask& empty : empties) {
    EXPECT_EQ(empty.width(), 0);
    EXPECT_FALSE(mask_overlaps(empty, {1, 1}, taken, {0, 0}) || mask_overlaps(taken, {0, 0}, empty, {1, 1}));
    EXPECT_FALSE(mask_sweep(empty, {1, 1}, {1, 1}, taken, {}) ||
                 mask_sweep(taken, {}, {1, 1}, empty, {1, 1}));
  }
}

TEST(Mask, EveryColumnLinesUpAtEveryOffset) {
  for (const int width : {1, 31, 32, 33, 52, 63, 64, 65, 128, 130}) {
    for (int column = 0; column < width; ++column) {
      const Mask speck = paint(width, 2, [&](int x, int y) { return x == column && y == 1; }).mask;
      for (const int other_column : {0, 63, 64, 129}) {
        const Mask other = paint(130, 1, [&](int x, int) { return x == other_column; }).mask;
        for (int offset = -131; offset <= 131; ++offset) {
          ASSERT_EQ(mask_overlaps(speck, {offset, -1}, other, {0, 0}), offset + column == other_column)
              << width << ' ' << column << ' ' << offset;
        }
      }
    }
  }
}

TEST(Mask, OverlapsMatchesPixelByPixel) {
  Random random(8);
  const auto pictures = speckled_pictures(random);
  for (const Picture& a : pictures) {
    for (const Picture& b : pictures) {
      for (int round = 0; round < 60; ++round) {
        const Vec<int> a_at = random.vec(200);
        const Vec<int> b_at{a_at.x + random.between(-b.width, a.width),
                            a_at.y + random.between(-b.height, a.height)};
        ASSERT_EQ(mask_overlaps(a.mask, a_at, b.mask, b_at), shared_pixel(a, a_at, b, b_at).has_value())
            << a_at << b_at;
      }
    }
  }
}

TEST(MaskSweep, MatchesPixelByPixel) {
  Random random(9);
  const auto pictures = speckled_pictures(random);
  int stopped_on_the_way = 0;
  for (const Picture& mover : pictures) {
    for (const Picture& wall : pictures) {
      for (int round = 0; round < 20; ++round) {
        const Vec<int> from = random.vec(200);
        const Vec<int> delta = random.vec(random.one_in(4) ? 40 : 6);
        const Vec<int> wall_at{from.x + delta.x / 2 + random.between(-wall.width, mover.width),
                               from.y + delta.y / 2 + random.between(-wall.height, mover.height)};
        const auto expected = slow_sweep(mover, from, delta, wall, wall_at);
        stopped_on_the_way += expected && std::get<double>(*expected) > 0 ? 1 : 0;
        ASSERT_EQ(sweep(mover.mask, from, delta, wall.mask, wall_at), expected) << from << delta << wall_at;
      }
    }
  }
  EXPECT_GT(stopped_on_the_way, 5'000);
}

TEST(MaskSweep, VisitsExactlyTheDocumentedPixels) {
  const Picture dot = paint(1, 1, [](int, int) { return true; });
  for (int move = 0; move < 15 * 15; ++move) {
    for (int place = 0; place < 17 * 17; ++place) {
      const Vec<int> delta{move % 15 - 7, move / 15 - 7};
      const Vec<int> at{place % 17 - 8, place / 17 - 8};
      ASSERT_EQ(sweep(dot.mask, {}, delta, dot.mask, at), slow_sweep(dot, {}, delta, dot, at)) << delta << at;
    }
  }
}

TEST(MaskSweep, TheOrderOfStepsIsFrozen) {
  const Mask dot = block(1, 1);
  const auto order = [&](Vec<int> delta) {
    std::string axes(static_cast<std::size_t>(delta.x + delta.y), '?');
    for (int place = 1; place < (delta.x + 1) * (delta.y + 1); ++place) {
      if (const auto hit = mask_sweep(dot, {}, delta, dot, {place % (delta.x + 1), place / (delta.x + 1)}))
        axes.at(static_cast<std::size_t>(hit->time.numerator)) = hit->normal.x != 0 ? 'x' : 'y';
    }
    return axes;
  };
  EXPECT_EQ(order({2, 2}), "xyxy");
  EXPECT_EQ(order({5, 2}), "xyxxxyx");
  EXPECT_EQ(order({1, 4}), "yyxyy");
  EXPECT_EQ(order({1, 3}), "yxyy");
}

TEST(MaskSweep, ADiagonalHairlineStopsIt) {
  const Mask line = paint(20, 20, [](int x, int y) { return x + y == 19; }).mask;
  for (int x = 0; x < 4; ++x) {
    EXPECT_TRUE(mask_sweep(block(1, 1), {x, 0}, {15, 15}, line, {0, 0}));
    EXPECT_TRUE(mask_sweep(block(1, 1), {19 - x, 19}, {-15, -15}, line, {0, 0}));
  }
}

TEST(MaskSweep, FindsACornerClippedBetweenFreeEnds) {
  const Mask square = block(4, 4);
  EXPECT_FALSE(mask_overlaps(square, {-4, -1}, square, {}) || mask_overlaps(square, {0, -5}, square, {}));
  EXPECT_EQ(sweep(square, {-4, -1}, {4, -4}, square, {}), (Hit{{-4, -1}, {-1, 0}, 0, {0, 0}}));
}

TEST(MaskSweep, EndingFlushIsFreeAndACornerIsVertical) {
  const Mask square = block(4, 4);
  EXPECT_FALSE(mask_sweep(square, {}, {6, 0}, square, {10, 0}));
  EXPECT_EQ(sweep(square, {}, {8, 8}, square, {10, 10}), (Hit{{7, 6}, {0, -1}, 13.0 / 16, {10, 10}}));
}

TEST(MaskSweep, TheLongestWalksAreExactToOneStep) {
  const Mask dot = block(1, 1);
  const auto hit_at = [&](Vec<int> at) { return mask_sweep(dot, {}, {int_min, int_min}, dot, at).value(); };
  EXPECT_EQ(hit_at({int_min, int_min}).position, (Vec{int_min, int_min + 1}));
  EXPECT_TRUE(hit_at({int_min, int_min + 1}).time < hit_at({int_min, int_min}).time);
  EXPECT_TRUE(hit_at({-1, 0}).time < hit_at({int_min, int_min}).time);
  EXPECT_FALSE(mask_sweep(dot, {}, {int_min, int_min}, dot, {int_min + 1, int_min}));
}

TEST(MaskSweep, PlacesBeyondInt32CollideWithNothing) {
  const Mask square = block(4, 4);
  EXPECT_TRUE(mask_overlaps(square, {int_max - 4, 0}, square, {int_max - 4, 0}));
  EXPECT_FALSE(mask_overlaps(square, {int_max - 3, 0}, square, {int_max - 4, 0}));
  EXPECT_FALSE(mask_sweep(square, {}, {int_max, 0}, square, {int_max - 3, 0}));
  EXPECT_TRUE(mask_sweep(square, {100, 0}, {int_max, 0}, square, {int_max - 4, 0}));
  const Mask right_edge = paint(4, 1, [](int x, int) { return x == 3; }).mask;
  EXPECT_FALSE(mask_sweep(right_edge, {int_min, 0}, {-9, 0}, block(1, 1), {int_min, 0}));
}

TEST(MaskSources, AllGiveTheSamePixels) {
  Random random(20);
  for (int round = 0; round < 200; ++round) {
    const int width = random.between(1, 140);
    const int height = random.between(1, 5);
    const int stride = 4 * width + random.between(0, 9);
    const int threshold = random.between(0, 256);
    // The last row needs no padding, so a frame may be cut from the corner of a sheet.
    std::vector<std::uint8_t> rgba(stride * (height - 1) + 4 * width);
    for (std::uint8_t& byte : rgba) byte = static_cast<std::uint8_t>(random.between(0, 255));
    const auto opaque = [&](int x, int y) { return rgba.at(y * stride + 4 * x + 3) >= threshold; };
    const Mask from_rgba = Mask::from_rgba(rgba, width, height, stride, threshold);
    const Mask from_function = Mask::from_function(opaque, width, height);
    const Mask dot = Mask::from_function([](int, int) { return true; }, 1, 1);
    for (int y = -1; y <= height; ++y) {
      for (int x = -1; x <= width; ++x) {
        const bool expected = x >= 0 && x < width && y >= 0 && y < height && opaque(x, y);
        ASSERT_TRUE(from_rgba.at(x, y) == expected && from_function.at(x, y) == expected &&
                    mask_overlaps(from_rgba, {0, 0}, dot, {x, y}) == expected)
            << x << ' ' << y;
      }
    }
  }
}

TEST(MaskSources, RgbaIsPackedAndAnyAlphaIsSolidByDefault) {
  const std::vector<std::uint8_t> rgba{9, 9, 9, 0, 0, 0, 0, 1};
  const Mask mask = Mask::from_rgba(rgba, 1, 2);
  EXPECT_TRUE(!mask.at(0, 0) && mask.at(0, 1));
}

TEST(MaskSources, SizesThatDoNotFitGiveAnEmptyMask) {
  const std::vector<std::uint8_t> rgba(16, 255);
  constexpr int huge = std::numeric_limits<int>::max();
  for (const Mask& mask :
       {Mask::from_rgba(rgba, 2, 3), Mask::from_rgba(rgba, 2, 2, 9), Mask::from_rgba(rgba, 2, 2, 7),
        Mask::from_rgba(rgba, 2, 2, -8), Mask::from_rgba(rgba, 0, 2), Mask::from_rgba(rgba, -2, -2),
        Mask::from_rgba(rgba, huge, huge), Mask::from_function([](int, int) { return true; }, 2, -1)})
    EXPECT_TRUE(mask.width() == 0 && !mask.at(0, 0));
}

}  // namespace
}  // namespace graze::test
