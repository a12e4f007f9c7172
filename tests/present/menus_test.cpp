#include <cmath>
#include <cstring>
#include <vector>

#include <gtest/gtest.h>

#include "assets/emblems.hpp"
#include "present/painter.hpp"
#include "present/text.hpp"
#include "present/widget_words.hpp"
#include "tests/support/tour.hpp"

namespace wingbeat::present {
namespace {

using text::Texts;

/// A table is nothing but its strings, so none can be missed here.
std::vector<const char*> strings_of(const Texts& texts) {
  std::vector<const char*> strings(sizeof(Texts) / sizeof(Texts::Text));
  std::memcpy(static_cast<void*>(strings.data()), &texts, sizeof(Texts));
  return strings;
}

TEST(Languages, EveryStringIsThereAndHasItsGlyphs) {
  for (Texts texts : text::languages()) {
    for (const char*& mode : texts.modes) mode = mode ? mode : "may be left out";
    for (const char* string : strings_of(texts)) {
      ASSERT_NE(string, nullptr) << texts.tag;
      for (std::string_view rest = string; !rest.empty();) EXPECT_NE(take_glyph(rest), nullptr) << string;
    }
  }
  std::string_view unknown = "\u2603";
  EXPECT_EQ(take_glyph(unknown), nullptr);
}

void expect_tidy(std::string_view screen, const game::App& game) {
  const auto widgets = game.widgets();
  for (const ui::Widget& widget : widgets) {
    const Rect rect = widget.rect;
    SCOPED_TRACE(std::string(screen) + ": " + std::string(widget.label) + " " + widget.value);
    EXPECT_TRUE(words_fit(widget));
    EXPECT_TRUE(contains({0, 0, game.size().width, game.size().height}, {rect.left, rect.top}));
    EXPECT_LE(rect.left + rect.width, game.size().width);
    EXPECT_LE(rect.top + rect.height, game.size().height);
    if (!widget.is_control()) continue;
    EXPECT_FALSE(widget.label.empty());
    EXPECT_GE(std::min(rect.width, rect.height), 24);
    for (const ui::Widget& other : widgets) {
      if (&other == &widget || other.role == ui::Role::panel || other.role == ui::Role::tray) continue;
      EXPECT_NE(other.action, widget.action);
      EXPECT_FALSE(graze::aabb_overlaps(rect, other.rect)) << other.label;
    }
  }
}

TEST(Languages, EveryScreenFitsAtEverySize) {
  for (const Texts& texts : text::languages()) {
    for (const Size size : {ui::min_picture, Size{910, 512}})
      testing::tour(texts.tag, size, false, expect_tidy);
  }
}

TEST(Languages, EveryValueHintAndMessageFits) {
  for (const Texts& texts : text::languages()) {
    testing::Player player;
    player.own_storage = "wingbeat-save 1\nrounds 999999 1 1 1 1\nscore 9999 9 9 100 classic\nend\n";
    player.sync();
    player.game.set_system_languages(texts.tag);
    for (int device = 0; device < std::ssize(texts.hints); ++device) {
      player.game.press(ui::Key::escape, static_cast<ui::Device>(device), player.now);
      expect_tidy("ready", player.game);
    }

    player.game.notify(game::Notice::copied);
    ui::Widget notice = player.game.widgets().back();
    ASSERT_EQ(notice.role, ui::Role::notice);
    for (const char* string : strings_of(texts)) {
      notice.label = string ? string : "";
      EXPECT_TRUE(words_fit(notice)) << string;
    }

    player.wait(5000);
    player.tap(ui::Action::open_settings);
    for (int index = 0; index < profile::setting_count; ++index) {
      const profile::SettingRange range = profile::range_of(static_cast<profile::Setting>(index));
      for (int value = range.low; value <= range.high; value += range.step) {
        player.tap(ui::action_of(static_cast<profile::Setting>(index)));
        expect_tidy("settings", player.game);
      }
    }
  }
  EXPECT_FALSE(words_fit({.role = ui::Role::button, .rect = {0, 0, 60, 32}, .label = "Far too many words"}));
}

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
      for (const Face& face : faces::all) {
        ASSERT_GE(contrast(face.text, face.ramp.body), 4.5);
        ASSERT_GE(contrast(face.label, face.ramp.body), 4.5);
      }
    }
  }
}

TEST(Painter, WhatItPaintedBeforeLeavesNoTrace) {
  Painter used;
  for (const Size size : {ui::min_picture, Size{601, 533}}) {
    testing::tour("en", size, false, [&](std::string_view screen, const game::App& game) {
      Painter fresh;
      EXPECT_TRUE(std::ranges::equal(used.paint(game.frame()), fresh.paint(game.frame()))) << screen;
    });
  }
}

}  // namespace
}  // namespace wingbeat::present
