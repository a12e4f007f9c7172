#include "assets/atlas.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "assets/ink.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {
namespace {

std::vector<bool> silhouette(const Picture& picture) {
  return {picture.inks().begin(), picture.inks().end()};
}

/// Clears the visible pixels that hang together with this one.
void wipe(Picture& picture, int x, int y) {
  if (picture.at(x, y) == ink::clear) return;
  std::vector<Point> open{{x, y}};
  while (!open.empty()) {
    const Point at = open.back();
    open.pop_back();
    if (picture.at(at.x, at.y) == ink::clear) continue;
    picture.set(at.x, at.y, ink::clear);
    open.insert(open.end(), {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}});
  }
}

/// Coloured pixels that share an edge with a transparent one, in the rows from `top` up to `bottom`.
int gaps_in_outline(const Picture& picture, int top, int bottom) {
  int gaps = 0;
  for (int y = top; y < bottom; ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const Ink least =
          std::min({picture.at(x - 1, y), picture.at(x + 1, y), picture.at(x, y - 1), picture.at(x, y + 1)});
      if (picture.at(x, y) != ink::clear && picture.at(x, y) != ink::outline && least == ink::clear) ++gaps;
    }
  }
  return gaps;
}

TEST(Bird, IsOnePieceWithAWholeOutlineInEveryPose) {
  for (Pose pose = 0; pose < pose_count; ++pose) {
    SCOPED_TRACE(int{pose});
    Picture bird = bird_art(pose);
    EXPECT_EQ(bird.width(), bird_size);
    EXPECT_EQ(bird.height(), bird_size);
    EXPECT_EQ(gaps_in_outline(bird, 0, bird_size), 0);
    wipe(bird, bird_size / 2, bird_size / 2);
    EXPECT_EQ(std::ranges::count(bird.inks(), ink::clear), bird_size * bird_size);
  }
}

TEST(Bird, HasADifferentSilhouetteInEveryPose) {
  std::set<std::vector<bool>> silhouettes;
  for (Pose pose = 0; pose < pose_count; ++pose) silhouettes.insert(silhouette(bird_art(pose)));
  EXPECT_EQ(silhouettes.size(), pose_count);
}

TEST(Obstacles, WeatherDifferentlyOnOneSilhouette) {
  for (int style = 0; style < obstacle_style_count; ++style) {
    const ObstacleVariants& variants = obstacle_art(static_cast<ObstacleStyle>(style));
    for (int i = 1; i < obstacle_variant_count; ++i) {
      EXPECT_EQ(silhouette(variants[i].upper), silhouette(variants[0].upper));
      EXPECT_EQ(silhouette(variants[i].lower), silhouette(variants[0].lower));
      EXPECT_FALSE(std::ranges::equal(variants[i].lower.inks(), variants[i - 1].lower.inks()));
    }
  }
}

TEST(Obstacles, AreOutlinedAndFillTheirWidthAtTheGap) {
  for (int style = 0; style < obstacle_style_count; ++style) {
    const ObstacleVariants& variants = obstacle_art(static_cast<ObstacleStyle>(style));
    const auto& [upper, lower] = variants[0];
    EXPECT_EQ(gaps_in_outline(upper, 1, obstacle_length), 0);
    EXPECT_EQ(gaps_in_outline(lower, 0, obstacle_length - 1), 0);
    for (int x = 0; x < obstacle_width; ++x) {
      const int rounded_corner = x == 0 || x == obstacle_width - 1 ? 1 : 0;
      EXPECT_EQ(lower.at(x, rounded_corner), ink::outline);
      EXPECT_EQ(upper.at(x, obstacle_length - 1 - rounded_corner), ink::outline);
    }
  }
}

TEST(Picture, DrawsSpritesOfAnySizeAnywhereAsPixelByPixelWould) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    Picture sprite(random.between(0, 150), random.between(0, 5));
    Picture drawn(random.between(1, 150), 6);
    drawn.fill({0, 0, drawn.width(), drawn.height()}, 9);
    Picture expected = drawn;
    const Point at{random.between(-80, 100), random.between(-5, 6)};
    for (int y = 0; y < sprite.height(); ++y) {
      for (int x = 0; x < sprite.width(); ++x) {
        sprite.set(x, y, static_cast<Ink>(random.between(0, 2) * 120));
        if (sprite.at(x, y) != ink::clear) expected.set(at.x + x, at.y + y, sprite.at(x, y));
      }
    }
    drawn.draw(sprite, at);
    ASSERT_TRUE(std::ranges::equal(drawn.inks(), expected.inks())) << "round " << round;
  }
}

TEST(Picture, FillsRectanglesOfAnySizeAnywhereAsPixelByPixelWould) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    Picture filled(random.between(1, 200), 6);
    Picture expected = filled;
    const Rect rect{random.between(-20, 40), random.between(-3, 6),
                    random.between(-2, round % 2 == 0 ? 20 : 220), random.between(-1, 5)};
    for (int y = 0; y < rect.height; ++y) {
      for (int x = 0; x < rect.width; ++x) expected.set(rect.left + x, rect.top + y, 7);
    }
    filled.fill(rect, 7);
    ASSERT_TRUE(std::ranges::equal(filled.inks(), expected.inks())) << "round " << round;
  }
}

}  // namespace
}  // namespace wingbeat::assets
