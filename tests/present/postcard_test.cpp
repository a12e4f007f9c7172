#include <algorithm>

#include <gtest/gtest.h>

#include "assets/emblems.hpp"
#include "present/files/replay_frames.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::present {
namespace {

TEST(Postcard, ShowsTheWholeLogoAboveTheScore) {
  const ui::Viewport viewport = ui::fit(postcard_display);
  const int logo_width = assets::draw_logo().width();
  for (const int speed : {replay::full_speed, 50}) {
    const replay::Run run = testing::run_to(12, 7, 0, speed);
    ReplayFrames frames({&run, 1}, viewport);
    const Frame frame = frames.postcard({});
    const auto logo = std::ranges::find_if(frame.widgets, &ui::Widget::shows<ui::Logo>);
    const auto panel = std::ranges::find(frame.widgets, ui::Role::panel, &ui::Widget::role);
    ASSERT_TRUE(logo != frame.widgets.end() && panel != frame.widgets.end());

    EXPECT_GE(logo->rect.width, logo_width);
    EXPECT_EQ(logo->rect.left, panel->rect.left);
    EXPECT_GE(logo->rect.top, ui::bar_height);
    EXPECT_LE(logo->rect.top + logo->rect.height, panel->rect.top);
  }
}

}  // namespace
}  // namespace wingbeat::present
