// A float box that stands on something stays on it, however its own sums have rounded.
#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "support.hpp"

namespace graze::test {
namespace {

using Shelves = std::vector<Wall<float>>;

Box<float> resized(const Box<float>& box, float part) {
  return {box.left, box.top + (1 - part) * box.height, box.width, part * box.height};
}

/// Boxes of 199 heights that have landed on `shelf`, and then crouched or stretched.
std::vector<Box<float>> crouchers(const Box<float>& shelf) {
  std::vector<Box<float>> boxes;
  for (int tenths = 101; tenths < 300; ++tenths) {
    const float height = static_cast<float>(tenths) / 10;
    const Box<float> landed =
        aabb_move({10, shelf.top - 50, 12, height}, {0, 99}, Shelves{{shelf, Response::one_way}}).box;
    boxes.push_back({landed.left, landed.top + 0.4F * height, landed.width, 0.6F * height});
    for (const float part : {0.05F, 0.3F, 1.7F}) boxes.push_back(resized(landed, part));
  }
  return boxes;
}

constexpr std::array tops{100.F, 0.F, 0.1F, 17.3F, -777.7F, 16'384.F, 99'999.9F};

TEST(Standing, ABoxThatCrouchesStaysOnAShelf) {
  for (const float top : tops) {
    const Shelves shelf{{{0, top, 64, 8}, Response::one_way}};
    for (const Box<float>& box : crouchers(shelf[0].box)) {
      const auto moved = aabb_move(box, {1, 3}, shelf);
      ASSERT_TRUE(moved.hits.size() == 1 && moved.box.left == 11 && moved.box.bottom() <= top) << box << top;
      const auto hit = aabb_cast(box, {0, 3}, shelf);
      ASSERT_TRUE(hit && hit->normal.y < 0 && hit->box.bottom() <= top) << box << top;
    }
  }
}

TEST(Standing, ABoxThatCrouchesStaysOnAPlatform) {
  for (const float top : tops) {
    const Box<float> before{0, top, 64, 8};
    for (const Box<float>& box : crouchers(before)) {
      for (const Response response : {Response::one_way, Response::slide}) {
        for (const float rise : {-2.F, 0.F, 2.F}) {
          const Platform<float> lift{before, shifted(before, {3, rise}), response};
          const auto carried = aabb_carry(box, std::vector{lift}, Shelves{{lift.after, response}});
          ASSERT_TRUE(carried.box.left == 13 && carried.box.bottom() <= lift.after.top &&
                      carried.box.bottom() > lift.after.top - 0.05F)
              << box << top << rise;
        }
      }
    }
  }
}

TEST(Standing, CrouchingAgainAndAgainDoesNotAddUp) {
  const Shelves shelf{{{0, 100, 64, 8}, Response::one_way}};
  for (Box<float> box : crouchers(shelf[0].box)) {
    for (int frame = 0; frame < 200; ++frame)
      box = aabb_move(resized(box, frame % 2 == 0 ? 0.6F : 1 / 0.6F), {0, 0.3F}, shelf).box;
    ASSERT_LE(box.bottom(), 100);
  }
}

TEST(Standing, ABoxStaysOnAShelfUnderARoofThatJustFits) {
  for (const Box<float>& box : crouchers({0, 100, 64, 8})) {
    const Shelves walls{{{0, 100, 64, 8}, Response::one_way}, {{0, 0, 64, box.top}}};
    const auto moved = aabb_move(box, {1, 3}, walls);
    ASSERT_EQ(moved.box.left, 11) << box;
    ASSERT_NEAR(moved.box.bottom(), 100, 1e-4) << box;
  }
}

TEST(Standing, TheLeastRealDropStillFallsThrough) {
  const Shelves shelf{{{0, 100, 64, 8}, Response::one_way}};
  EXPECT_TRUE(aabb_move({10, 88.001F, 12, 12}, {0, 3}, shelf).hits.empty());
}

}  // namespace
}  // namespace graze::test
