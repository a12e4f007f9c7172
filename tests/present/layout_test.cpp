// Every screen, in every language, on displays of every kind.
#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "game/messages.hpp"
#include "present/painter.hpp"
#include "present/widgets/widget_text.hpp"
#include "tests/support/crashes.hpp"
#include "tests/support/tour.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::present {
namespace {

using ui::Display;
using ui::Role;
using ui::Widget;

Display box(int width, int height, int density = 1, bool touch = false) {
  return {{width * density, height * density}, 100 * density, touch};
}

const std::vector<Display> windows{box(1280, 800),         box(1366, 650),         box(1920, 950),
                                   box(390, 720, 2, true), box(390, 720, 3, true), box(414, 796, 2, true),
                                   box(414, 796, 3, true), box(667, 331, 2, true), box(640, 360, 2, true)};

std::vector<Display> displays(int random_ones) {
  std::vector<Display> all = windows;
  for (const Size size : {Size{288, 512}, Size{300, 250}, Size{600, 150}}) {
    for (const int density : {1, 2, 3}) {
      for (const bool touch : {false, true}) all.push_back(box(size.width, size.height, density, touch));
    }
  }
  Random random(1);
  while (random_ones-- > 0) {
    const int density = 25 * random.between(4, 14);
    const int width = random.between(288, random_ones % 2 == 0 ? 700 : 2000);
    const int height = random.between(150, random_ones % 3 == 0 ? 1200 : 500);
    all.push_back(
        {{(width * density + 99) / 100, (height * density + 99) / 100}, density, random.between(0, 1) == 0});
  }
  return all;
}

std::string name_of(Display display) {
  return std::to_string(display.size.width) + "x" + std::to_string(display.size.height) + " at " +
         std::to_string(display.density) + (display.touch ? " touch" : "");
}

TEST(Viewport, FillsAnyWindowWithASceneThatCanBePainted) {
  Random random(2);
  for (int round = 0; round < 20'000; ++round) {
    const Display display{
        {random.between(0, 1 << random.between(1, 13)), random.between(0, 1 << random.between(1, 13))},
        random.between(50, 400)};
    const auto [picture, scene, target, control_side, widget_scale, bar_rows] = ui::fit(display);
    const bool paintable = scene.width >= ui::min_scene.width && scene.width <= ui::max_scene.width &&
                           scene.height >= ui::min_scene.height && scene.height <= ui::max_scene.height;
    ASSERT_TRUE(paintable && picture.width <= scene.width && picture.height <= scene.height)
        << name_of(display);
    ASSERT_TRUE(scene.width == ui::max_scene.width || target.width >= display.size.width) << name_of(display);
    ASSERT_TRUE(scene.height == ui::max_scene.height || target.height >= display.size.height)
        << name_of(display);
  }
}

TEST(Viewport, TheGroundTakesAtMostAQuarterOrUprightAThird) {
  for (const Display display : windows) {
    const int rows = ui::fit(display).scene_size.height;
    const int parts = display.size.height > display.size.width ? 3 : 4;
    EXPECT_LE((rows - ui::ground_top) * parts, rows) << name_of(display);
  }
}

TEST(Viewport, TakesAWholeScaleWhereThatIsClose) {
  EXPECT_EQ(ui::fit(box(288, 512)).ui_size, (Size{288, 512}));
  EXPECT_EQ(ui::fit(box(1920, 1080)).ui_size, (Size{960, 540}));
  EXPECT_EQ(ui::fit(box(1920, 950)).ui_size, (Size{960, 475}));
  EXPECT_EQ(ui::fit(box(390, 844, 3)).ui_size, (Size{293, 633}));
  EXPECT_EQ(ui::fit(box(7680, 4320)).ui_size, (Size{960, 540}));
}

TEST(Resampler, ShrinkingDropsNoRowOrColumn) {
  constexpr Size from{100, 90};
  std::vector<Pixel> shrunk(33 * 50);
  for (int index = 0; index < from.width * from.height; index += 37) {
    std::vector<Pixel> dot(from.width * from.height);
    dot[index] = 0xff;
    Resampler(from, {33, 50}).scale(dot, shrunk);
    Pixel light = 0;
    for (const Pixel pixel : shrunk) light += pixel;
    ASSERT_NEAR(light, 255.0 * 33 * 50 / (100 * 90), 4) << index;
  }
}

/// What is wrong with a widget, if anything.
std::string fault_of(const Widget& widget, const game::Game& game, Display display) {
  const ui::Viewport& viewport = game.viewport();
  const Rect rect = widget.rect;
  const Rect picture{0, 0, viewport.ui_size.width, viewport.ui_size.height};
  const Point far_corner{rect.left + rect.width - 1, rect.top + rect.height - 1};
  if (!contains(picture, {rect.left, rect.top}) || !contains(picture, far_corner)) return "sticks out";
  if (!text_fits(widget)) return "has words that do not fit";
  if (!text::has_glyphs(widget.spoken())) return "lacks a letter";
  for (const Widget& other : game.widgets()) {
    const bool lies_under =
        other.role == Role::panel || other.role == Role::tray || widget.role == Role::tray;
    if (&other == &widget || lies_under || !overlap(rect, other.rect)) continue;
    if (other.shows<ui::Logo>()) return "covers the logo";
    if (widget.is_control() && other.role != Role::notice) return "overlaps " + other.label;
  }
  if (!widget.is_control()) return {};
  if (widget.label.empty()) return "has no name";
  if (widget.role == Role::button && widget.hides_label && widget.icon == assets::Icon::none)
    return "is blank";
  const double css_pixels = 100.0 * std::min(rect.width, rect.height) * viewport.window_rect.width /
                            picture.width / display.density;
  if (css_pixels < (display.touch ? 44 : 24) - 1e-9) return "is too small";
  for (const Point corner : {Point{rect.left, rect.top}, far_corner}) {
    if (ui::control_at(game.widgets(), corner) != &widget) return "is not what a press on it hits";
  }
  return ui::find_control(game.widgets(), widget.id) == &widget ? "" : "shares its id";
}

/// Checks every page of the screen, and returns the labels of the controls on them all.
std::set<std::string> check_pages(std::string_view screen, testing::Player& player, Display display) {
  std::set<std::string> controls;
  const std::string first_page = player.more_button() ? player.more_button()->label : "";
  do {
    for (const Widget& widget : player.game.widgets()) {
      if (widget.is_control() && &widget != player.more_button()) controls.insert(widget.label);
      const std::string fault = fault_of(widget, player.game, display);
      if (!fault.empty())
        ADD_FAILURE() << screen << ", " << name_of(display) << ": '" << widget.spoken() << "' " << fault;
    }
    if (!first_page.empty()) player.touch(testing::Player::place_of(*player.more_button()));
  } while (!first_page.empty() && player.more_button()->label != first_page);
  return controls;
}

TEST(Layout, EveryControlCanBeHitAndEveryWordFits) {
  for (const text::Language& tr : text::languages()) {
    testing::tour(std::string(tr.tag()), false, [](std::string_view screen, testing::Player& player) {
      const std::set<std::string> usual = check_pages(screen, player, {});
      for (const Display display : displays(60)) {
        const testing::Preview preview(player, display);
        const std::set<std::string> found = check_pages(screen, player, display);
        // A menu turns pages rather than leave anything out.
        EXPECT_TRUE(player.game.state() != game::State::menu || found == usual) << screen << name_of(display);
      }
    });
  }
}

TEST(Layout, AButtonThatHasRoomForItsEnglishHasRoomForItsTranslation) {
  // English comes first, and a control has the same id in every language.
  std::set<std::pair<std::string, ui::ControlId>> show_english;
  for (const text::Language& tr : text::languages()) {
    testing::tour(std::string(tr.tag()), false, [&](std::string_view screen, testing::Player& player) {
      for (const Display display : windows) {
        const testing::Preview preview(player, display);
        const std::string place = std::string(screen) + ", " + name_of(display);
        for (const Widget& widget : player.game.widgets()) {
          if (widget.role != Role::button) continue;
          if (tr == text::Language() && !widget.hides_label) show_english.emplace(place, widget.id);
          if (widget.hides_label && show_english.contains({place, widget.id}))
            ADD_FAILURE() << place << ": '" << widget.label << "' is too long, so only its icon shows";
        }
      }
    });
  }
}

TEST(Layout, NoButtonLiesUnderTheMainButtonOfTheScreenBefore) {
  // Each brings up a screen that has a main button.
  const std::vector<std::function<void(testing::Player&)>> setups{
      [](testing::Player& player) { player.play_round(0); },
      [](testing::Player& player) { player.play_round(11); },
      [](testing::Player& player) { player.game.race(replay::encode(testing::run_to(2))); },
      [](testing::Player& player) {
        player.game.race(replay::encode(testing::run_to(2)));
        player.play_round(3);
      },
      [](testing::Player& player) {
        player.press();
        player.game.pause();
      },
      [](testing::Player& player) {
        player.play_round(0);
        player.tap("Practise");
        player.wait_for(game::State::over);
      }};
  for (const Display display : displays(40)) {
    for (std::size_t index = 0; index < setups.size(); ++index) {
      testing::Player player({.first_seed = 7, .intro = false, .can_fullscreen = true});
      player.game.resize(display);
      setups[index](player);
      const Widget main = *player.find(&Widget::is_main_button);
      player.tap(main.label);
      for (const Widget& widget : player.game.widgets())
        EXPECT_FALSE(widget.is_control() && overlap(widget.rect, main.rect))
            << index << ", " << name_of(display) << ": " << widget.label;
    }
  }
}

TEST(Layout, OnAPhoneTheBarsButtonsStayOffTheFieldAndWordsAreNotTiny) {
  for (const Display display :
       {box(667, 331, 2, true), box(640, 360, 2, true), box(844, 390, 3, true), box(568, 260, 2, true),
        box(667, 331, 1, true), box(320, 568, 2, true), box(390, 720, 3, true)}) {
    testing::Player player;
    player.game.resize(display);
    player.press();
    const Frame frame = player.game.frame();
    const Rect pause = player.control("Pause")->rect;
    EXPECT_LE(pause.bottom(), frame.to_ui({0, 0}).y) << name_of(display);
    EXPECT_LE(frame.to_ui({0, sim::field_height}).y, frame.size.height) << name_of(display);
    EXPECT_GE(3 * text::text_height, pause.height) << name_of(display);
  }
}

TEST(Layout, TheCoachsMarksAndTheCrashAreInViewAndItsWordsBesideThem) {
  std::vector<replay::Run> runs;
  for (const std::vector<std::int32_t>& flaps :
       {std::vector{0}, {0, 70, 140, 210, 280}, {0, 78, 156, 234}, {0, 60, 120, 180, 240}})
    runs.push_back(replay::fly({.course = {.seed = 1}, .flaps = flaps}));
  for (sim::Seed seed = 0; seed < 12; ++seed)
    runs.push_back(testing::crash_of_some_player(static_cast<sim::Mode>(seed % sim::mode_count), seed));
  for (const replay::Run& run : runs) {
    testing::Player player({.mode = run.course.mode, .first_seed = run.course.seed, .intro = false});
    player.fly(run);
    player.wait(2000);
    for (const Display display : displays(10)) {
      const testing::Preview preview(player, display);
      const Frame frame = player.game.frame();
      std::vector<Point> marks(frame.guide.flaps.begin(), frame.guide.flaps.end());
      if (frame.guide.skipped) marks.push_back(*frame.guide.skipped);
      ASSERT_FALSE(marks.empty());
      marks.push_back(player.world().crash.value().contact);
      for (const Point mark : marks) {
        const Point at = frame.to_ui(mark);
        ASSERT_TRUE(contains({0, 0, frame.size.width, frame.size.height}, at))
            << run.course.seed << ", " << name_of(display);
        for (const Widget& widget : frame.widgets)
          ASSERT_FALSE(contains(inset(widget.rect, 2), at))
              << run.course.seed << ", " << name_of(display) << ": " << widget.label;
      }
      if (frame.size.height >= 240) {
        EXPECT_TRUE(player.find(Role::paragraph)) << run.course.seed << ", " << name_of(display);
      }
    }
  }
}

TEST(Layout, EveryValueHintAndMessageFits) {
  for (const text::Language& tr : text::languages()) {
    std::string storage = "wingbeat-save 1\nrounds 999999 1 1 1 1\nscore 9999 9 9 100 classic\nend\n";
    testing::Player player(testing::usual_config(), &storage);
    player.set(&game::HostConfig::system_languages, std::string(tr.tag()));
    for (const ui::Device device :
         {ui::Device::keyboard, ui::Device::mouse, ui::Device::touch, ui::Device::gamepad}) {
      player.press(ui::Key::escape, device);
      check_pages("start", player, {});
    }
    for (const replay::Fault fault :
         {replay::Fault::no_code, replay::Fault::damaged, replay::Fault::newer_version,
          replay::Fault::false_result, replay::Fault::too_long, replay::Fault::ambiguous}) {
      const_cast<game::Session&>(player.game.session()).outbox.show_notice(game::message_for(fault, tr));
      player.game.configure(player.game.config());
      check_pages("start", player, {});
    }
    player.tap("Settings");
    for (const auto& [setting, label] : {std::pair{profile::Setting::volume, "Volume"},
                                         {profile::Setting::language, "Language"},
                                         {profile::Setting::speed, "Game speed"},
                                         {profile::Setting::plumage, "Plumage"}}) {
      const profile::SettingRange range = profile::range_of(setting);
      for (int value = range.low; value <= range.high; value += range.step) {
        player.tap(label);
        check_pages("settings", player, {});
      }
    }
  }
  EXPECT_FALSE(text_fits({.role = Role::button, .label = "Far too many words", .rect = {0, 0, 60, 32}}));
}

/// The pixels that a change to the scene makes, with the frame's widgets and without.
bool widgets_hide_none_of(const Frame& frame, auto change) {
  static Painter painter;
  static std::uint32_t revision = 0;
  const auto changed_pixels = [&](Frame shown) {
    shown.revision = ++revision;
    const std::span<const Pixel> painted = painter.paint(shown);
    const std::vector<Pixel> before(painted.begin(), painted.end());
    change(shown.scene);
    const std::span<const Pixel> after = painter.paint(shown);
    int count = 0;
    for (std::size_t index = 0; index < before.size(); ++index)
      count += before[index] != after[index] ? 1 : 0;
    return count;
  };
  Frame bare = frame;
  bare.widgets = {};
  bare.framing.lift = 0;
  const int in_the_open = changed_pixels(bare);
  // Shrinking a lifted scene blends other rows.
  const int leeway = frame.framebuffer_size() == frame.framing.scene_size ? 0 : in_the_open / 6;
  return in_the_open > 0 && changed_pixels(frame) >= in_the_open - leeway;
}

TEST(Layout, NeitherGameOverNorPausedCoversTheBirdOrTheMarkOfTheHit) {
  const std::vector<Display> some{box(288, 512), box(390, 720, 2, true), box(667, 331, 2, true),
                                  box(300, 250, 1, true), box(600, 150)};
  for (int seed = 0; seed < 12; ++seed) {
    for (const Display display : some) {
      testing::Player player({.first_seed = seed, .intro = false, .can_fullscreen = true});
      player.game.resize(display);
      // Into the ceiling, the first pipe or the ground.
      replay::Run run{.course = {.seed = seed}};
      for (int tick = 0; tick < 400; tick += seed < 3 ? 20 + 9 * seed : 58 + 3 * seed)
        run.flaps.push_back(tick);
      player.fly(run, seed % 3 == 0 ? replay::fly(run).result.ticks - 5 : sim::max_ticks);
      player.game.pause();
      player.wait(2500);
      const Frame frame = player.game.frame();
      EXPECT_TRUE(widgets_hide_none_of(frame,
                                       [](Scene& scene) {
                                         scene.bird.centre.x += 4000;
                                         scene.since_crash.reset();
                                       }))
          << seed << ", " << name_of(display);
    }
  }
}

}  // namespace
}  // namespace wingbeat::present
