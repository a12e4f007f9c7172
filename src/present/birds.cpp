#include "present/birds.hpp"

#include <algorithm>
#include <cstdlib>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "present/placement.hpp"
#include "present/text.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace ink = assets::ink;
namespace menu_ink = assets::menu_ink;

/// What stands in for each of the bird's inks, from `ink::outline` to `ink::white`.
using Coat = std::array<Ink, ink::white - ink::outline + 1>;

constexpr Coat coat_of(menu_ink::Ramp back, menu_ink::Ramp breast) {
  return {ink::outline, back.shadow,  back.body, back.light, breast.shadow,
          breast.body,  breast.light, ink::beak, ink::white};
}

constexpr Coat ghost_coat{ink::ghost_edge, ink::ghost_edge, ink::ghost_shade, ink::ghost, ink::ghost_shade,
                          ink::ghost,      ink::ghost,      ink::ghost_shade, ink::ghost};
constexpr Coat usual_coat =
    coat_of({ink::back_light, ink::back, ink::back_dark}, {ink::breast_light, ink::breast, ink::breast_dark});
constexpr Coat previewed_coat =
    coat_of({ink::previewed_back_light, ink::previewed_back, ink::previewed_back_dark},
            {ink::previewed_breast_light, ink::previewed_breast, ink::previewed_breast_dark});

struct Player {
  Coat coat;
  Face face;
};

/// Middling, light, dark and white, so that they differ in lightness alone. They wear the menus' inks.
constexpr std::array<Player, 4> players{{
    {coat_of({menu_ink::platinum.body, menu_ink::teal.light, menu_ink::teal.body}, menu_ink::copper),
     faces::button},
    {coat_of(menu_ink::gold, {menu_ink::gold.body, menu_ink::copper.light, menu_ink::gold.shadow}),
     faces::main_button},
    {coat_of({menu_ink::iron.light, menu_ink::iron.body, menu_ink::dark},
             {menu_ink::ribbon, menu_ink::ribbon, menu_ink::copper.shadow}),
     faces::iron},
    {coat_of({menu_ink::white, menu_ink::white, menu_ink::iron.light},
             {menu_ink::white, menu_ink::white, menu_ink::silver.body}),
     faces::white},
}};

const Player& player_numbered(int player) { return players[std::clamp<int>(player, 1, players.size()) - 1]; }

void draw_in_coat(Picture& picture, assets::Pose pose, Point corner, const Coat& coat) {
  const Picture& bird = assets::bird_art(pose);
  const Rect area = picture.clip({corner.x, corner.y, assets::bird_size, assets::bird_size});
  for (int y = area.top; y < area.top + area.height; ++y) {
    const Ink* parts = bird.row(y - corner.y) + (area.left - corner.x);
    Ink* inks = picture.row(y) + area.left;
    for (int x = 0; x < area.width; ++x) {
      if (parts[x] != ink::clear) inks[x] = coat[parts[x] - ink::outline];
    }
  }
}

void draw_gliding(Picture& picture, Point centre, const Coat& coat) {
  const Rect box = sim::bird_box(centre);
  draw_in_coat(picture, assets::pose_of(assets::Wings::gliding, 0), {box.left, box.top}, coat);
}

void paint_player(Picture& frame, const Scene& scene, const Figure& figure, int player) {
  draw_in_coat(frame, figure.pose, bird_corner(scene, figure.centre), player_numbered(player).coat);
}

/// Each number trails at a distance of its own, so all can be read even where the birds hide each other.
void paint_number(Picture& frame, const Scene& scene, const Figure& figure, int player) {
  const Face& face = player_face(player);
  const Point bird = on_screen(scene, figure.centre);
  const Point centre{bird.x - 12 - 14 * player, bird.y + 2};
  frame.fill({centre.x, centre.y, bird.x - centre.x, 1}, face.ramp.shadow);
  assets::disc(frame, centre, 8, face.ramp.shadow);
  assets::disc(frame, centre, 7, face.ramp.body);
  const char digit = static_cast<char>('0' + player);
  draw_text(frame, {&digit, 1}, {centre.x - text_width({&digit, 1}) / 2, centre.y - text_height / 2},
            face.text);
}

/// A name gives way to an earlier one that it would overlap.
void paint_names(Picture& frame, const Scene& scene) {
  constexpr int label_height = 13;
  constexpr int widest = 96;
  std::array<int, 5> rows_taken{};
  std::size_t shown = 0;
  for (const GhostFigure& ghost : scene.ghosts) {
    if (ghost.name.empty() || shown == rows_taken.size()) continue;
    const Point corner = bird_corner(scene, ghost.figure.centre);
    const auto overlaps = [&](int row) { return std::abs(row - corner.y) <= label_height; };
    if (corner.x < 2 * label_height || std::any_of(rows_taken.data(), rows_taken.data() + shown, overlaps))
      continue;
    rows_taken[shown++] = corner.y;
    std::string_view rest = ghost.name;
    const std::string_view name = text::take_line(rest, std::min(corner.x - 8, widest));
    const int width = text_width(name) + 5;
    const Rect label{corner.x - width - 1, corner.y + 10, width, label_height};
    frame.fill({label.left + 1, label.top, label.width - 2, label.height}, menu_ink::silver.body);
    frame.fill({label.left, label.top + 1, label.width, label.height - 2}, menu_ink::silver.body);
    draw_text(frame, name, {label.left + 3, label.top - 2}, menu_ink::iron.body);
  }
}

std::array<Picture, assets::pose_count> draw_ghosts() {
  std::array<Picture, assets::pose_count> ghosts;
  for (assets::Pose pose = 0; Picture & ghost : ghosts) {
    ghost = Picture(assets::bird_size, assets::bird_size);
    draw_in_coat(ghost, pose++, {0, 0}, ghost_coat);
  }
  return ghosts;
}

}  // namespace

const std::array<Picture, assets::pose_count>& ghost_art() {
  static const auto drawn = draw_ghosts();
  return drawn;
}

std::span<const Ink> ramp_of_feathers(int player, bool breast) {
  const Coat& coat = player > 0 ? player_numbered(player).coat : usual_coat;
  return std::span(coat).subspan((breast ? ink::breast_dark : ink::back_dark) - ink::outline, 3);
}

const Face& player_face(int player) { return player_numbered(player).face; }

void paint_followers(Picture& frame, const Scene& scene) {
  // The first ghost lies on top.
  for (std::size_t i = scene.ghosts.size(); i-- > 0;) {
    const Figure& figure = scene.ghosts[i].figure;
    frame.draw(ghost_art()[figure.pose], bird_corner(scene, figure.centre));
  }
  paint_names(frame, scene);
  // From the furthest, whose line passes behind the others.
  for (int player = players.size(); player > 0; --player) {
    if (player == scene.player) paint_number(frame, scene, scene.bird, player);
    for (const Companion& companion : scene.companions) {
      if (companion.player == player) paint_number(frame, scene, companion.figure, player);
    }
  }
}

void paint_bird(Picture& frame, const Scene& scene) {
  for (const Companion& companion : scene.companions)
    paint_player(frame, scene, companion.figure, companion.player);
  if (scene.player > 0)
    paint_player(frame, scene, scene.bird, scene.player);
  else
    frame.draw(assets::bird_art(scene.bird.pose), bird_corner(scene, scene.bird.centre));
}

void draw_player_bird(Picture& picture, Point centre, int player) {
  draw_gliding(picture, centre, player_numbered(player).coat);
}

void draw_previewed_bird(Picture& picture, Point centre) { draw_gliding(picture, centre, previewed_coat); }

}  // namespace wingbeat::present
