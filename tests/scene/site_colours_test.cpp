#include <cstdlib>

#include "base/random.hpp"
#include "tests/scene/stage.hpp"

namespace wingbeat::present {
namespace {

namespace menu_ink = assets::menu_ink;

class Site : public Stage {
 protected:
  static constexpr int rounds = 5000;

  /// Any colours or none, often extreme or grey, and often the same twice; in any mode, at any time of day.
  Palette shuffled() {
    Colour colour = 0;
    const auto pick = [&]() -> std::optional<Colour> {
      const int kind = random_.between(0, 7);
      if (kind == 0) return std::nullopt;
      if (kind > 1) colour = random_.next() & 0xffffff;
      if (kind == 2) colour = (colour & 255) * 0x010101;
      if (kind == 3) colour = (colour & 0x010101) * 255;
      return colour;
    };
    scene.look.site = {pick(), pick(), pick(), pick()};
    scene.daylight = random_.between(0, 4 * points_per_theme * fraction_one);
    use_art(static_cast<assets::ObstacleStyle>(random_.between(0, assets::obstacle_style_count - 1)));
    return palette_for(scene);
  }

 private:
  Random random_{1};
};

TEST_F(Site, WordsStayReadable) {
  for (int round = 0; round < rounds; ++round) {
    const Palette palette = shuffled();
    for (const Surface& surface : surfaces::all) {
      ASSERT_GE(contrast(palette[surface.ramp.body], palette[surface.text]), 4.5) << round;
      ASSERT_GE(contrast(palette[surface.ramp.body], palette[surface.label]), 4.5) << round;
    }
    ASSERT_GE(contrast(palette[menu_ink::paper_shade], palette[menu_ink::quiet_text]), 4.5) << round;
  }
}

TEST_F(Site, ObstaclesStandOutFromEveryBandOfTheSky) {
  for (int round = 0; round < rounds; ++round) {
    const Palette palette = shuffled();
    if (!scene.look.site.sky && !scene.look.site.obstacle) continue;
    for (int band = ink::zenith; band <= ink::horizon; ++band) {
      const Pixel sky = palette[band];
      const auto apart = [&](int i) { return std::abs(channel(sky, i) - channel(palette[ink::body], i)); };
      ASSERT_GE(std::max({apart(0), apart(1), apart(2)}), 64) << round;
      ASSERT_TRUE(contrast(sky, palette[ink::outline]) >= 3 || contrast(sky, palette[ink::body]) >= 1.5)
          << round;
    }
  }
}

TEST_F(Site, HighContrastWins) {
  scene.look.high_contrast = true;
  for (int round = 0; round < 100; ++round) {
    const Palette with_colours = shuffled();
    scene.look.site = {};
    ASSERT_EQ(with_colours, palette_for(scene));
  }
}

TEST_F(Site, ColoursThatWorkAreUsedAsGiven) {
  scene.look.site = {.bird = 0xe02040, .obstacle = 0x208040, .sky = 0xffe0c0, .panel = 0x101828};
  const Palette palette = palette_for(scene);
  EXPECT_EQ(palette[ink::back], 0xff4020e0);
  EXPECT_EQ(palette[ink::body], 0xff408020);
  EXPECT_EQ(palette[ink::sky_2], 0xffc0e0ff);
  EXPECT_EQ(palette[menu_ink::paper], 0xff281810);
}

TEST_F(Site, ChangesNoShapeOfTheCourseOrTheBird) {
  const auto deadly = [&] {
    Picture sheet(whole_frame.width, whole_frame.height);
    paint_obstacles(sheet, scene);
    paint_bird(sheet, scene);
    return sheet;
  };
  const Picture plain = deadly();
  scene.look.site = {.bird = 0, .obstacle = 0, .sky = 0, .panel = 0};
  EXPECT_EQ(differences(deadly(), plain, whole_frame), 0);
}

TEST_F(Site, LeavesAPlumageThatWasWon) {
  scene.look.plumage = 2;
  const Pixel silver = palette_for(scene)[ink::back];
  scene.look.site.bird = 0xe02040;
  EXPECT_EQ(palette_for(scene)[ink::back], silver);
}

}  // namespace
}  // namespace wingbeat::present
