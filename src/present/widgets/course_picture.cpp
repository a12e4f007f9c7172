#include "present/widgets/course_picture.hpp"

#include <algorithm>
#include <array>

#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"
#include "present/scene/zone_painter.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/text.hpp"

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
     {menu_ink::white, {menu_ink::copper.light, menu_ink::ribbon, menu_ink::copper.shadow}}}};

void paint_zone(assets::Picture& picture, Rect band, sim::ZoneKind kind) {
  for (int y = band.top; y < band.bottom(); ++y) {
    for (int x = band.left; x < band.right(); ++x) {
      const bool at_edge = y < band.top + 2 || y >= band.bottom() - 2;
      if (at_edge || assets::dither(x, y, 4)) picture.set(x, y, zone_ink(kind));
    }
  }
}

/// Paints the zone's icon, which tells it apart without colour, if that finds a place in `room`. Then `room`
/// starts after it.
void paint_zone_icon(assets::Picture& picture, Rect band, sim::ZoneKind kind, Rect& room) {
  const assets::Glyph& icon = assets::icon_glyph(zone_icon(kind));
  const Point at{std::max(band.centre().x - icon.width / 2, room.left + 1), band.centre().y - 7};
  if (at.x >= band.centre().x || at.x + icon.width >= room.right() || band.height < text_height) return;
  draw_edged_glyph(picture, icon, at, zone_ink(kind), menu_ink::white);
  const int used = at.x + icon.width + 1 - room.left;
  room = {room.left + used, room.top, room.width - used, room.height};
}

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

  const auto band_of = [&](const sim::Zone& zone) {
    return Rect{x_of(zone.x), field.top, std::max(1, x_of(zone.right()) - x_of(zone.x)), field.height};
  };
  for (const sim::Zone& zone : course.made->zones()) paint_zone(picture, band_of(zone), zone.kind);

  // Rounded up, so that obstacles which touch leave no chink.
  const int width = (assets::obstacle_width * field.width + world.width - 1) / world.width;
  const auto paint_half = [&](int x, int top, int bottom, const menu_ink::Ramp& inks) {
    picture.fill({x, top, width, bottom - top}, inks.body);
    if (width < 4) return;
    picture.fill({x + 1, top, 1, bottom - top}, inks.light);
    picture.fill({x + width - 1, top, 1, bottom - top}, inks.shadow);
  };
  for (const sim::Obstacle& obstacle : course.made->obstacles()) {
    // A swinging gap is shown where the bird meets it.
    const sim::Obstacle met =
        obstacle.at(course.made->tick_at(course.rules(), obstacle.x + assets::obstacle_width / 2));
    if (met.has_upper()) paint_half(x_of(met.x), field.top, y_of(met.gap_top), ramp);
    if (met.has_lower()) paint_half(x_of(met.x), y_of(met.gap_bottom), field.bottom(), ramp);
  }
  const int dot = field.height > 40 ? 3 : 2;
  const auto paint_dot = [&](Point centre, int side, assets::Ink ink) {
    picture.fill({x_of(centre.x) - side / 2, y_of(centre.y) - side / 2, side, side}, ink);
  };
  for (const Point centre : course.made->dragonflies()) paint_dot(centre, dot, assets::ink::dragonfly);
  for (Rect room = field; const sim::Zone& zone : course.made->zones())
    paint_zone_icon(picture, band_of(zone), zone.kind, room);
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
