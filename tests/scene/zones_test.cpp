// How zones look: that each can be told from the others whatever the player can see, and hides nothing.
#include <set>
#include <vector>

#include "present/round/round.hpp"
#include "present/scene/zone_painter.hpp"
#include "present/widgets/course_picture.hpp"
#include "tests/scene/stage.hpp"

namespace wingbeat::present {
namespace {

using sim::ZoneKind;

constexpr std::array kinds{ZoneKind::flip, ZoneKind::lift, ZoneKind::sink, ZoneKind::fast, ZoneKind::slow};
constexpr Rect field{0, ui::bar_height, ui::usual_scene.width, sim::field_height};

sim::Course course_with(const std::vector<sim::Zone>& zones, sim::Mode mode = 0) {
  return sim::make_course(mode, {{{0, 900, 140, 260, sim::Layout::pair}}, {}, zones});
}

Picture painted(const sim::Course& course, int camera, Look look, int clock = 0) {
  static ScenePainter painter;
  const Round round({.course = course});
  Scene scene = round.scene({ui::usual_scene.width, fraction_one, look});
  scene.camera = camera;
  scene.clock = clock;
  Picture frame(ui::usual_scene.width, ui::usual_scene.height);
  painter.paint(frame, scene);
  return frame;
}

/// The picture as someone sees it to whom the colours of all zones are alike.
Picture without_colour(Picture picture) {
  for (int y = 0; y < picture.height(); ++y) {
    for (const ZoneKind kind : kinds)
      std::ranges::replace(std::span(picture.row(y), picture.width()), zone_ink(kind), zone_ink(kinds[0]));
  }
  return picture;
}

TEST(Zones, DifferInShapeAtTheirEntranceAndDeepInsideInEveryPlaceAndLook) {
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    for (const bool high_contrast : {false, true}) {
      for (const int camera : {100, 500}) {
        const Look look{.high_contrast = high_contrast, .reduced_motion = true};
        std::vector seen{painted(course_with({}, mode), camera, look)};
        for (const ZoneKind kind : kinds) {
          const Picture frame = without_colour(painted(course_with({{kind, 360, 500}}, mode), camera, look));
          for (const Picture& other : seen) EXPECT_GT(differences(frame, other, field), 300);
          seen.push_back(frame);
        }
      }
    }
  }
}

TEST(Zones, MoveUnlessMotionIsReduced) {
  for (const ZoneKind kind : kinds) {
    const sim::Course course = course_with({{kind, 360, 500}});
    for (const Look look : {Look{.high_contrast = true}, Look{.reduced_motion = true}}) {
      const int moved = differences(painted(course, 400, look), painted(course, 400, look, 77), field);
      EXPECT_EQ(moved == 0, look.reduced_motion);
    }
  }
}

TEST(Zones, DoNotFlash) {
  for (const ZoneKind kind : kinds) {
    const sim::Course course = course_with({{kind, 360, 500}});
    const Palette palette = palette_for(Round({.course = course}).scene({ui::usual_scene.width}));
    std::set<double> lights;
    for (int clock = 0; clock < 240; clock += 19) {
      const Picture frame = painted(course, 400, {}, clock);
      double sum = 0;
      for (std::size_t index = 0; index < frame.inks().size(); index += 7)
        sum += luminance(palette[frame.inks()[index]]);
      lights.insert(7 * sum / static_cast<double>(frame.inks().size()));
    }
    // WCAG counts a change of a tenth as a flash.
    EXPECT_LT(*lights.rbegin() - *lights.begin(), 0.01);
  }
}

TEST(Zones, ChangeNothingBeyondTheirEdgesAndHideNoObstacle) {
  constexpr int camera = 760;
  const Picture plain = painted(course_with({}), camera, {}, 50);
  for (const ZoneKind kind : kinds) {
    const Picture frame = painted(course_with({{kind, camera + 60, 120}}), camera, {}, 50);
    EXPECT_EQ(differences(frame, plain, {0, 0, 36, frame.height()}), 0) << "only the signs stick out";
    EXPECT_EQ(differences(frame, plain, {180, 0, 108, frame.height()}), 0);
    EXPECT_EQ(differences(frame, plain, {900 - camera + 6, ui::bar_height, 40, 130}), 0);
    EXPECT_EQ(differences(frame, plain, {0, ui::ground_top, 288, 80}), 0);
    EXPECT_EQ(frame.at(60, 200), zone_ink(kind));
  }
}

TEST(Zones, DifferInShapeInTheSmallPictureOfACourse) {
  constexpr Rect rect{0, 0, 72, 34};
  std::vector<Picture> seen;
  for (const ZoneKind kind : kinds) {
    Picture picture(rect.width, rect.height);
    paint_course_picture(picture, rect, course_with({{kind, 360, 200}}));
    picture = without_colour(picture);
    for (const Picture& other : seen) EXPECT_GT(differences(picture, other, rect), 30);
    seen.push_back(picture);
  }
}

TEST(Zones, ABirdThatCrashesInAFlipComesToRestOnTheCeiling) {
  // It flaps down into the ground.
  replay::Run run{.course = course_with({{ZoneKind::flip, 0, 800}})};
  for (int tick = 0; tick < 200; tick += 10) run.flaps.push_back(tick);
  Round round(run);
  while (!round.bird().at_rest()) round.step();
  ASSERT_GT(round.world().bird.pixel().y, 360);
  const BirdSprite bird = round.scene({ui::usual_scene.width}).bird;
  EXPECT_TRUE(assets::is_upside_down(bird.pose));
  EXPECT_FALSE(round.world().terrain.overlaps(bird.pose, bird.centre));
  EXPECT_LT(bird.centre.y, assets::bird_size);
}

}  // namespace
}  // namespace wingbeat::present
