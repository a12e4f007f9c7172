#include <algorithm>
#include <cstdlib>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "assets/emblems.hpp"
#include "assets/ink.hpp"
#include "assets/strip.hpp"
#include "base/random.hpp"
#include "present/colour/palette.hpp"
#include "present/colour/theme.hpp"
#include "present/scene/scene_painter.hpp"
#include "tests/scene/stage.hpp"

namespace wingbeat::present {
namespace {

constexpr std::array places{assets::ObstacleStyle::pipe, assets::ObstacleStyle::container};

class EveryPlace : public Stage, public ::testing::WithParamInterface<assets::ObstacleStyle> {
 protected:
  EveryPlace() { use_art(GetParam()); }
};
INSTANTIATE_TEST_SUITE_P(Stage, EveryPlace, ::testing::ValuesIn(places),
                         [](const auto& place) { return place.index == 0 ? "town" : "harbour"; });

TEST_P(EveryPlace, FillsEveryPixelAtAnySizeTimeAndDistance) {
  Random random(1);
  crash();
  for (int round = 0; round < 40; ++round) {
    const Size size = round == 0   ? ui::min_scene
                      : round == 1 ? ui::max_scene
                                   : Size{random.between(288, 700), random.between(448, 1024)};
    scene.travelled = static_cast<std::int64_t>(random.next()) / (1 << 24);
    scene.clock = random.between(0, 1 << 30);
    scene.daylight = random.between(0, 100 * fraction_one);
    scene.obstacles_out = random.between(0, fraction_one);
    scene.since_crash = scene.since_overtaking = random.between(0, 240);
    const GhostSprite ghost{{{scene.camera + random.between(-40, 40), random.between(-60, 60)}, 0}, "Name"};
    scene.ghosts = {&ghost, 1};
    scene.look = {0, round % 5 == 4, round % 7 == 6, round % 3 == 2};
    const Picture frame = painted(size);
    // Paling or darkening a pixel that was never painted would leave it clear in another bank.
    EXPECT_TRUE(std::ranges::none_of(
        frame.inks(),
        [](assets::Ink i) { return i == 0 || i == assets::darker(0) || i == assets::paler(0); }))
        << "round " << round;
  }
}

TEST_P(EveryPlace, GroundMovesExactlyWithTheObstaclesAlsoWhereItsStripWraps) {
  for (const int travelled : {0, -3, assets::strip_width - 100}) {
    scene.travelled = travelled;
    const Picture before = painted();
    scene.camera += 5;
    scene.travelled += 5;
    const Picture after = painted();
    EXPECT_EQ(differences(after, before, {0, ui::ground_top, 283, 80}, 5), 0);
    EXPECT_EQ(
        differences(
            after, before,
            {world.unscored.x - scene.camera + 4, ui::bar_height + world.unscored.gap_top - 40, 44, 40}, 5),
        0);
    EXPECT_GT(differences(after, before, {0, ui::ground_top, 283, 80}), 0);
  }
}

TEST_P(EveryPlace, OnlyWhatKillsIsOutlined) {
  scene.obstacles_out = 0;
  scene.bird.centre.x -= 1000;
  const Picture frame = painted({assets::strip_width, 512});
  for (int y = 0; y < frame.height(); ++y) {
    const bool deadly = y == ui::bar_height - 1 || y == ui::ground_top;
    EXPECT_EQ(std::count(frame.row(y), frame.row(y) + frame.width(), ink::outline),
              deadly ? frame.width() : 0)
        << "row " << y;
  }
}

TEST_F(Stage, ObstaclesStartOutOfSight) {
  scene.obstacles_out = 1;
  const Picture emerging = painted();
  scene.obstacles_out = 0;
  const Picture hidden = painted();
  EXPECT_EQ(differences(emerging, hidden, {0, ui::bar_height + 1, 288, sim::field_height - 2}), 0);
  scene.obstacles_out = fraction_one;
  EXPECT_GT(differences(painted(), hidden, whole_frame), 10000);
}

TEST_F(Stage, SparkMarksTheContactPixelAndTheRestEndsWithinTwoSeconds) {
  const Picture calm = painted();
  crash();
  const Point contact{world.crash->contact.x - scene.camera, world.crash->contact.y + ui::bar_height};
  for (const bool reduced_motion : {true, false}) {
    scene.look.reduced_motion = reduced_motion;
    for (const int age : {0, 20, 2 * sim::ticks_per_second}) {
      scene.since_crash = scene.since_overtaking = scene.since_flap = age;
      EXPECT_EQ(painted().at(contact.x, contact.y), ink::white);
    }
  }
  EXPECT_EQ(differences(painted(), calm, whole_frame),
            differences(painted(), calm, inset({contact.x, contact.y, 1, 1}, -4)));
}

TEST_P(EveryPlace, ReducedMotionHoldsAllButTheCourseStill) {
  scene.look.reduced_motion = true;
  const Picture before = painted();
  scene.clock += 500;
  scene.travelled += 300;
  scene.since_flap = scene.since_overtaking = 10;
  EXPECT_EQ(differences(painted(), before, {0, ui::bar_height, 288, sim::field_height}), 0);
}

TEST_P(EveryPlace, ReducedMotionHoldsTheStartScreenStillButNotTheGroundOfARound) {
  scene.look.reduced_motion = true;
  const Picture before = painted({288, 900});
  scene.clock += 500;
  scene.travelled += 300;
  EXPECT_EQ(differences(painted({288, 900}), before, {0, 0, 288, 900}), 0);
  scene.camera += 5;
  EXPECT_EQ(differences(painted(), before, {0, ui::ground_top, 283, 80}, 5), 0);
}

TEST_F(Stage, PlumagesChangeOnlyTheBirdsColours) {
  const Picture plain = painted();
  const Palette plain_palette = palette_for(scene);
  std::set<Pixel> backs;
  for (; scene.look.plumage < assets::plumage_count; ++scene.look.plumage) {
    EXPECT_EQ(differences(painted(), plain, whole_frame), 0);
    const Palette palette = palette_for(scene);
    backs.insert(palette[ink::back]);
    EXPECT_TRUE(std::equal(&palette[ink::beak], &palette[ink::end], &plain_palette[ink::beak]));
  }
  EXPECT_EQ(backs.size(), assets::plumage_count);
}

TEST_F(Stage, LightNeverJumpsAndComesRoundAgain) {
  const Palette dawn = palette_for(scene);
  Palette before = dawn;
  int largest_step = 0;
  while (scene.daylight < 4 * present::points_per_theme * fraction_one) {
    ++scene.daylight;
    const Palette palette = palette_for(scene);
    for (int i = 0; i < ink::end * 4; ++i) {
      const auto channel = [i](const Palette& of) { return static_cast<int>(of[i / 4] >> i % 4 * 8 & 255); };
      largest_step = std::max(largest_step, std::abs(channel(palette) - channel(before)));
    }
    before = palette;
  }
  EXPECT_GT(largest_step, 0);
  EXPECT_LE(largest_step, 4);
  EXPECT_EQ(before, dawn);
}

TEST_F(Stage, SkyIsNeverMuddy) {
  for (; scene.daylight < 4 * present::points_per_theme * fraction_one; scene.daylight += 16) {
    for (const Colour colour : theme_for(scene).sky) {
      const auto [least, most] = std::minmax({colour >> 16, colour >> 8 & 255, colour & 255});
      const bool nearly_white = least >= 200;
      ASSERT_TRUE(most - least >= 40 || nearly_white)
          << "at " << scene.daylight << ": " << std::hex << colour;
    }
  }
}

TEST_F(Stage, CachedPixelsAreThePalettesWhateverChanges) {
  Random random(3);
  PixelCache cache;
  Size size{291, 449};
  for (int round = 0; round < 24; ++round) {
    scene.travelled += random.between(0, 2);
    if (round % 4 == 3) scene.daylight += points_per_theme * fraction_one;
    if (round % 7 == 6) size = {random.between(288, 300), 448};
    const Picture frame = painted(size);
    const Palette palette = palette_for(scene);
    const std::span<const Pixel> pixels = cache.update(frame, palette);
    std::vector<Pixel> expected;
    for (const assets::Ink ink : frame.inks()) expected.push_back(palette[ink]);
    ASSERT_TRUE(std::vector(pixels.begin(), pixels.end()) == expected) << round;
  }
}

TEST_F(Stage, PreparesItselfWithinTwoSecondsAndLooksTheSameMeanwhile) {
  for (const auto style : places) {
    use_art(style);
    ScenePainter fresh;
    Picture frame(400, 650);
    int frames = 0;
    for (; !fresh.prepared() && frames < 120; ++frames) {
      scene.travelled = frames * 997;
      fresh.paint(frame, scene);
      ASSERT_TRUE(frames % 8 != 0 || differences(frame, painted({400, 650}), {0, 0, 400, 650}) == 0)
          << frames;
    }
    EXPECT_TRUE(fresh.prepared());
    EXPECT_GT(frames, 1);
  }
}

TEST_F(Stage, TheHarbourIsAnotherPlaceAndTheTownComesBack) {
  scene.obstacles_out = 0;
  const Picture town = painted();
  use_art(assets::ObstacleStyle::container);
  constexpr Rect low{0, ui::ground_top - 80, 288, 160};
  EXPECT_GT(differences(painted(), town, low), low.width * low.height * 9 / 10);
  use_art(assets::ObstacleStyle::chimney);
  EXPECT_EQ(differences(painted(), town, whole_frame), 0);
}

/// Whatever crosses from one segment into the next is drawn twice, and must not come out differently.
TEST(Layers, OfTheBackdropHaveNoSeams) {
  constexpr int half = assets::segment_width / 2;
  for (const auto place : {assets::PlaceId::town, assets::PlaceId::harbour}) {
    for (const assets::Layer& layer : place_of(place).layers) {
      if (layer.top >= 0) continue;
      assets::ScrollingLayer pictures(layer);
      for (int left = half; left < assets::strip_width; left += assets::segment_width) {
        assets::Segment across{{assets::segment_width, layer.height}, left, layer.top};
        layer.draw(across);
        Picture joined(assets::segment_width, layer.height);
        pictures.show(joined, 0, left);
        EXPECT_EQ(differences(joined, across.picture, {half - 4, 0, 8, layer.height}), 0)
            << layer.top << " at " << left;
      }
    }
  }
}

}  // namespace
}  // namespace wingbeat::present
