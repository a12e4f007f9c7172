#include <cmath>
#include <cstring>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "assets/emblems.hpp"
#include "present/painter.hpp"
#include "present/round/round_widgets.hpp"
#include "present/widgets/map_stop.hpp"
#include "present/widgets/widget_style.hpp"
#include "tests/support/tour.hpp"

namespace wingbeat::present {
namespace {

/// As WCAG 2 defines it.
double luminance(Pixel pixel) {
  std::array<std::uint8_t, 4> bytes{};
  std::memcpy(bytes.data(), &pixel, bytes.size());
  const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
  return 0.2126 * linear(bytes[0] / 255.0) + 0.7152 * linear(bytes[1] / 255.0) +
         0.0722 * linear(bytes[2] / 255.0);
}

std::vector<Pixel> pixels_of(const Frame& frame) {
  Painter painter;
  const std::span<const Pixel> painted = painter.paint(frame);
  return {painted.begin(), painted.end()};
}

TEST(Themes, TextHasEnoughContrastAtEveryTimeOfDay) {
  for (const bool high_contrast : {false, true}) {
    for (int score = 0; score <= 100; ++score) {
      const Palette palette =
          palette_for({.daylight = score * fraction_one, .look = {.high_contrast = high_contrast}});
      const auto contrast = [&](assets::Ink a, assets::Ink b) {
        const double ratio = (luminance(palette[a]) + 0.05) / (luminance(palette[b]) + 0.05);
        return std::max(ratio, 1 / ratio);
      };
      for (const assets::menu_ink::Ramp& metal : assets::metals)
        ASSERT_GE(contrast(assets::menu_ink::dark, metal.body), 4.5);
      ASSERT_GE(contrast(assets::menu_ink::quiet_text, assets::metals[0].body), 4.5);
      for (const Surface& surface : surfaces::all) {
        ASSERT_GE(contrast(surface.text, surface.ramp.body), 4.5);
        ASSERT_GE(contrast(surface.label, surface.ramp.body), 4.5);
      }
    }
  }
}

TEST(Painter, WhatItPaintedBeforeLeavesNoTrace) {
  Painter used;
  for (const Size size : {Size{601, 533}, Size{300, 250}}) {
    testing::tour("en", false, [&](std::string_view screen, testing::Player& player) {
      const testing::Preview preview(player, {size});
      Painter fresh;
      EXPECT_TRUE(std::ranges::equal(used.paint(player.game.frame()), fresh.paint(player.game.frame())))
          << screen;
    });
  }
}

TEST(Painter, AButtonLooksDifferentWhileItTakesNoPress) {
  testing::Player player;
  player.play_round(0);
  Frame frame = player.game.frame();
  frame.motion.entrance = fraction_one;
  const std::vector<Pixel> waiting = pixels_of(frame);
  std::vector widgets(frame.widgets.begin(), frame.widgets.end());
  frame.widgets = widgets;
  for (ui::Widget& widget : widgets) {
    if (!widget.is_control()) continue;
    widget.waiting = false;
    EXPECT_FALSE(pixels_of(frame) == waiting) << widget.label;
    widget.waiting = true;
  }
}

TEST(Painter, EachZoneAndCalmAirLookDifferentAlsoInHighContrast) {
  for (const bool high_contrast : {false, true}) {
    std::set<std::vector<Pixel>> pictures;
    for (int kind = 0; kind <= std::ssize(sim::zone_names); ++kind) {
      std::vector<sim::Thing> things{{.x = 900, .gap_top = 100, .gap_bottom = 300}};
      if (kind < std::ssize(sim::zone_names))
        things.insert(things.begin(), sim::Thing::of(sim::Zone{static_cast<sim::ZoneKind>(kind), 100, 300}));
      const Round round({.course = sim::make_course(0, things)});
      const View view{.scene_width = ui::usual_scene.width, .look = {.high_contrast = high_contrast}};
      pictures.insert(pixels_of(frame_of(round, view, ui::Layout())));
    }
    EXPECT_EQ(pictures.size(), sim::zone_names.size() + 1);
  }
}

TEST(Painter, ASlowedStarDiffersInShape) {
  const auto dark_pixels = [](ui::Stars stars) {
    assets::Picture picture(120, 40);
    paint_large_stars(picture, {60, 20}, stars);
    return std::ranges::count(picture.inks(), assets::menu_ink::dark);
  };
  EXPECT_GT(dark_pixels({3, 1}), dark_pixels({3, 0}));
}

TEST(Map, NothingOnItMovesWhenANoticeAppears) {
  testing::Player player;
  player.pick_card("Journey");
  player.look();
  const auto land = [&] {
    assets::Picture picture(ui::usual_scene.width, ui::usual_scene.height);
    MapPainter().paint(picture, player.game.frame());
    return std::vector(picture.inks().begin(), picture.inks().end());
  };
  const std::vector<assets::Ink> before = land();
  player.touch(player.place_of("8. Rolling Hills"));
  ASSERT_TRUE(player.find(ui::Role::notice));
  EXPECT_TRUE(land() == before);
}

TEST(Screens, LayingOutChangesNothing) {
  testing::tour("en", false, [](std::string_view screen, testing::Player& player) {
    const std::vector<Pixel> before = pixels_of(player.game.frame());
    for (const Size size : {Size{1280, 800}, Size{600, 150}}) {
      ui::Layout elsewhere(ui::fit({size}));
      player.game.session().screens.top().lay_out(elsewhere);
    }
    EXPECT_FALSE(player.game.next_event()) << screen;
    EXPECT_TRUE(pixels_of(player.game.frame()) == before) << screen;
  });
}

}  // namespace
}  // namespace wingbeat::present
