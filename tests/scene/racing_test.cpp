#include <array>
#include <vector>

#include "base/random.hpp"
#include "present/scene/placement.hpp"
#include "tests/scene/stage.hpp"

namespace wingbeat::present {
namespace {

using Racing = Stage;

assets::Ink ink_at(const Picture& frame, Point at) { return frame.at(at.x, at.y); }

TEST_F(Racing, AFlockAndItsNamesHideNeitherTheBirdNorAnObstacle) {
  Random random(1);
  std::vector<GhostSprite> flock(100);
  for (GhostSprite& ghost : flock) {
    ghost = {{{world.unscored.x + random.between(-50, 90), random.between(0, sim::field_height)},
              static_cast<assets::Pose>(random.between(0, assets::pose_count - 1))},
             "Somebody with a long name"};
  }
  const Picture alone = painted();
  scene.ghosts = flock;
  const Picture crowded = painted();
  EXPECT_GT(differences(crowded, alone, whole_frame), 10000);

  Picture deadly(whole_frame.width, whole_frame.height);
  paint_obstacles(deadly, scene);
  paint_bird(deadly, scene);
  int hidden = 0;
  for (std::size_t i = 0; i < deadly.inks().size(); ++i)
    hidden += deadly.inks()[i] != ink::clear && crowded.inks()[i] != alone.inks()[i] ? 1 : 0;
  EXPECT_EQ(hidden, 0);
  EXPECT_EQ(std::ranges::count(crowded.inks(), ink::outline), std::ranges::count(alone.inks(), ink::outline));
}

TEST_F(Racing, ALoneGhostIsPalerThanTheSkyAndShowsBetterThanAFlock) {
  const std::vector<GhostSprite> flock(100);
  for (; scene.daylight < 4 * points_per_theme * fraction_one; scene.daylight += fraction_one) {
    const auto shows = [&](std::size_t count) {
      scene.ghosts = std::span(flock).first(count);
      const Palette palette = palette_for(scene);
      EXPECT_GT(luminance(palette[ink::ghost]), luminance(palette[ink::sky_3]));
      return contrast(palette[ink::ghost], palette[ink::ghost_edge]);
    };
    EXPECT_GT(shows(1), 2.5) << scene.daylight;
    EXPECT_LT(shows(100), shows(1) * 0.75) << scene.daylight;
  }
}

TEST_F(Racing, NamesStandBehindTheirBirdsAndNeverOnEachOther) {
  const Point bird = scene.bird.centre;
  std::array ghosts{GhostSprite{{{bird.x, 100}, 0}}, GhostSprite{{{bird.x, 105}, 0}},
                    GhostSprite{{{bird.x, 140}, 0}}};
  scene.ghosts = ghosts;
  const Picture unnamed = painted();
  const int tail = bird_corner(scene, bird).x;
  int written = 0;
  for (const auto& [ghost, shown] : {std::pair{0, true}, {1, false}, {2, true}}) {
    ghosts.at(ghost).name = "Wilhelmina-Charlotte";
    const int now = differences(painted(), unnamed, whole_frame);
    EXPECT_EQ(now > written, shown) << ghost;
    EXPECT_EQ(differences(painted(), unnamed, {1, 0, tail - 1, whole_frame.height}), now);
    written = now;
  }
}

TEST_F(Racing, PlayersShareOneSilhouetteAndDifferInLightness) {
  const Picture& usual = assets::bird_art(assets::pose_of(assets::Wings::gliding, 0));
  for (const bool high_contrast : {false, true}) {
    scene.look.high_contrast = high_contrast;
    const Palette palette = palette_for(scene);
    std::vector<double> lightness;
    for (int player = 1; player <= 4; ++player) {
      Picture bird(assets::bird_size, assets::bird_size);
      draw_player_bird(bird, {assets::bird_size / 2, assets::bird_size / 2}, player);
      double sum = 0;
      int count = 0;
      for (std::size_t i = 0; i < bird.inks().size(); ++i) {
        const assets::Ink part = bird.inks()[i];
        ASSERT_EQ(part == ink::clear, usual.inks()[i] == ink::clear);
        if (part == ink::clear || part == ink::outline) continue;
        sum += 116 * std::cbrt(luminance(palette[part])) - 16;  // CIE lightness, from 0 to 100.
        ++count;
      }
      lightness.push_back(sum / count);
    }
    std::ranges::sort(lightness);
    for (int i = 1; i < 4; ++i) EXPECT_GT(lightness[i] - lightness[i - 1], high_contrast ? 5 : 10) << i;
  }
}

TEST_F(Racing, EveryPlayersNumberShowsWhereAllFlyInOnePlace) {
  std::vector<OtherPlayer> other_players;
  scene.player = 1;
  Picture before = painted();
  for (int player = 2; player <= 4; ++player) {
    other_players.push_back({scene.bird, player});
    scene.other_players = other_players;
    const Picture after = painted();
    EXPECT_GT(differences(after, before, whole_frame), 150) << player;
    before = after;
  }
}

TEST_F(Racing, EachPlayersHitIsMarked) {
  const Point hit{world.unscored.x + 4, 30};
  const std::array other_players{OtherPlayer{{{hit.x - 10, hit.y}, 0}, 2, hit},
                                 OtherPlayer{{{hit.x, hit.y}, 0}, 3, Point{hit.x, hit.y + 20}}};
  scene.player = 1;
  scene.other_players = other_players;
  for (const OtherPlayer& other : other_players) {
    const Point at = on_screen(scene, other.hit.value_or(Point{}));
    EXPECT_EQ(ink_at(painted(), at), ink::white);
    EXPECT_EQ(ink_at(painted(), {at.x + 4, at.y}), ink::blossom);
  }
}

TEST_F(Racing, APreviewWearsItsOwnPlumage) {
  const auto colours_of = [&](const Picture& bird) {
    const Palette palette = palette_for(scene);
    std::vector<Pixel> pixels;
    for (const assets::Ink part : bird.inks()) pixels.push_back(palette[part]);
    return pixels;
  };
  const Picture& own = assets::bird_art(assets::pose_of(assets::Wings::gliding, 0));
  Picture preview(assets::bird_size, assets::bird_size);
  draw_previewed_bird(preview, {assets::bird_size / 2, assets::bird_size / 2});
  scene.look.plumage = 3;
  const auto golden = colours_of(own);
  scene.look = {.previewed_plumage = 3};
  EXPECT_EQ(colours_of(preview), golden);
  EXPECT_NE(colours_of(own), golden);
}

}  // namespace
}  // namespace wingbeat::present
