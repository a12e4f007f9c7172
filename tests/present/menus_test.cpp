#include <cmath>
#include <cstring>
#include <vector>

#include <gtest/gtest.h>

#include "assets/emblems.hpp"
#include "present/painter.hpp"
#include "present/widgets/text.hpp"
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
    const auto pixels = [&] {
      Painter painter;
      const std::span<const Pixel> painted = painter.paint(player.game.frame());
      return std::vector(painted.begin(), painted.end());
    };
    const std::vector<Pixel> before = pixels();
    for (const Size size : {Size{1280, 800}, Size{600, 150}}) {
      ui::Layout elsewhere(ui::fit({size}));
      player.game.session().screens.top().lay_out(elsewhere);
    }
    EXPECT_FALSE(player.game.next_event()) << screen;
    EXPECT_TRUE(pixels() == before) << screen;
  });
}

}  // namespace
}  // namespace wingbeat::present
