#include "present/widgets/course_picture.hpp"

#include <algorithm>
#include <array>

#include "assets/menu_ink.hpp"
#include "present/widgets/surfaces.hpp"

namespace wingbeat::present {
namespace {

namespace menu_ink = assets::menu_ink;

struct Inks {
  assets::Ink sky;
  menu_ink::Ramp obstacle;
};

/// By `assets::ObstacleStyle`. They are the menus', as the scene's depend on the mode that is being flown.
constexpr std::array<Inks, assets::obstacle_style_count> style_inks{
    {{menu_ink::platinum.body, menu_ink::teal},
     {menu_ink::gold.light, menu_ink::copper},
     {menu_ink::silver.body, menu_ink::iron}}};

}  // namespace

Rect pictured_part(const sim::MadeCourse& course) {
  constexpr int before_start = 28;
  constexpr int after_finish = 120;
  return {-before_start, 0, before_start + course.finish_x() + after_finish, sim::field_height};
}

void paint_course_picture(assets::Picture& picture, const Rect& rect, const sim::Course& course,
                          const Rect& in_view) {
  const Rect world = pictured_part(*course.made);
  const Rect field = inset(rect, 1);
  const auto x_of = [&](int x) {
    return field.left + std::clamp(x - world.left, 0, world.width) * field.width / world.width;
  };
  const auto y_of = [&](int y) { return field.top + y * field.height / world.height; };
  const auto [sky, ramp] = style_inks[static_cast<std::size_t>(course.rules().style)];
  fill_rounded(picture, rect, 1, menu_ink::dark);
  picture.fill(field, sky);

  const int width = std::max(1, assets::obstacle_width * field.width / world.width);
  const auto paint_half = [&](int x, int top, int bottom, const menu_ink::Ramp& inks) {
    picture.fill({x, top, width, bottom - top}, inks.body);
    if (width < 4) return;
    picture.fill({x + 1, top, 1, bottom - top}, inks.light);
    picture.fill({x + width - 1, top, 1, bottom - top}, inks.shadow);
  };
  for (const sim::Obstacle& obstacle : course.made->obstacles()) {
    if (obstacle.has_upper()) paint_half(x_of(obstacle.x), field.top, y_of(obstacle.gap_top), ramp);
    if (obstacle.has_lower()) paint_half(x_of(obstacle.x), y_of(obstacle.gap_bottom), field.bottom(), ramp);
  }
  const int dot = field.height > 40 ? 3 : 2;
  const auto paint_dot = [&](Point centre, int side, assets::Ink ink) {
    picture.fill({x_of(centre.x) - side / 2, y_of(centre.y) - side / 2, side, side}, ink);
  };
  for (const Point centre : course.made->dragonflies()) paint_dot(centre, dot, menu_ink::ribbon);
  if (x_of(0) - field.left >= dot) {
    paint_dot({0, sim::start_height}, dot + 2, menu_ink::dark);
    paint_dot({0, sim::start_height}, dot, menu_ink::gold.body);
  }
  const int finish = std::min(x_of(course.made->finish_x()), field.right() - 4);
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x < 4; ++x)
      picture.set(finish + x, field.top + y, (x / 2 + y / 2) % 2 == 0 ? menu_ink::dark : menu_ink::white);
  }

  if (in_view.width == 0) return;
  const int left = x_of(in_view.left) - 1;
  const int right = x_of(in_view.right()) + 1;
  for (const Rect side :
       {Rect{left, rect.top, right - left, 2}, Rect{left, rect.bottom() - 2, right - left, 2},
        Rect{left, rect.top, 2, rect.height}, Rect{right - 2, rect.top, 2, rect.height}})
    picture.fill(side, menu_ink::gold.shadow);
}

}  // namespace wingbeat::present
