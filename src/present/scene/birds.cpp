#include "present/scene/birds.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "present/scene/placement.hpp"
#include "present/widgets/text.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace ink = assets::ink;
namespace menu_ink = assets::menu_ink;

/// What stands in for each of the bird's inks, from `ink::outline` to `ink::white`.
using BirdInks = std::array<Ink, ink::white - ink::outline + 1>;

constexpr BirdInks bird_inks(menu_ink::Ramp back, menu_ink::Ramp breast) {
  return {ink::outline, back.shadow,  back.body, back.light, breast.shadow,
          breast.body,  breast.light, ink::beak, ink::white};
}

constexpr BirdInks ghost_inks{ink::ghost_edge, ink::ghost_edge,  ink::ghost_shade,
                              ink::ghost,      ink::ghost_shade, ink::ghost,
                              ink::ghost,      ink::ghost_shade, ink::ghost};
constexpr BirdInks leader_inks{menu_ink::gold.shadow, menu_ink::gold.body,  menu_ink::gold.light,
                               menu_ink::white,       menu_ink::gold.light, menu_ink::white,
                               menu_ink::white,       menu_ink::gold.body,  menu_ink::white};
constexpr BirdInks usual_inks = bird_inks({ink::back_light, ink::back, ink::back_dark},
                                          {ink::breast_light, ink::breast, ink::breast_dark});
constexpr BirdInks previewed_inks =
    bird_inks({ink::previewed_back_light, ink::previewed_back, ink::previewed_back_dark},
              {ink::previewed_breast_light, ink::previewed_breast, ink::previewed_breast_dark});

struct Player {
  BirdInks feathers;
  Surface surface;
};

/// The players' birds are middling, light, dark and white, so that they differ in lightness alone. They wear
/// the menus' inks.
constexpr std::array<Player, 4> players{{
    {bird_inks({menu_ink::platinum.body, menu_ink::teal.light, menu_ink::teal.body}, menu_ink::copper),
     surfaces::teal},
    {bird_inks(menu_ink::gold, {menu_ink::gold.body, menu_ink::copper.light, menu_ink::gold.shadow}),
     surfaces::gold},
    {bird_inks({menu_ink::iron.light, menu_ink::iron.body, menu_ink::dark},
               {menu_ink::ribbon, menu_ink::ribbon, menu_ink::copper.shadow}),
     surfaces::iron},
    {bird_inks({menu_ink::white, menu_ink::white, menu_ink::iron.light},
               {menu_ink::white, menu_ink::white, menu_ink::silver.body}),
     surfaces::white},
}};

const Player& player_numbered(int player) { return players[std::clamp<int>(player, 1, players.size()) - 1]; }

void draw_recoloured(Picture& picture, assets::Pose pose, Point corner, const BirdInks& feathers) {
  const Picture& bird = assets::bird_art(pose);
  const Rect area = picture.clip({corner.x, corner.y, assets::bird_size, assets::bird_size});
  for (int y = area.top; y < area.top + area.height; ++y) {
    const Ink* parts = bird.row(y - corner.y) + (area.left - corner.x);
    Ink* inks = picture.row(y) + area.left;
    for (int x = 0; x < area.width; ++x) {
      if (parts[x] != ink::clear) inks[x] = feathers[parts[x] - ink::outline];
    }
  }
}

void draw_gliding(Picture& picture, Point centre, const BirdInks& feathers) {
  const Rect box = sim::bird_box(centre);
  draw_recoloured(picture, assets::pose_of(assets::Wings::gliding, 0), {box.left, box.top}, feathers);
}

void paint_player(Picture& frame, const Scene& scene, const BirdSprite& sprite, int player) {
  draw_recoloured(frame, sprite.pose, bird_corner(scene, sprite.centre), player_numbered(player).feathers);
}

/// Each number trails at a distance of its own, so all can be read even where the birds hide each other.
void paint_number(Picture& frame, const Scene& scene, const BirdSprite& sprite, int player) {
  const Surface& surface = player_surface(player);
  const Point bird = on_screen(scene, sprite.centre);
  const Point centre{bird.x - 12 - 14 * player, bird.y + 2};
  frame.fill({centre.x, centre.y, bird.x - centre.x, 1}, surface.ramp.shadow);
  draw_player_badge(frame, centre, player);
}

/// A crown over the leader of a flock, and a small clock on each ghost that was flown slowly.
void paint_ghost_signs(Picture& frame, const GhostSprite& ghost, Point corner) {
  static constexpr std::array<Ink, 4> inks{menu_ink::gold.shadow, menu_ink::gold.body, menu_ink::iron.body,
                                           menu_ink::white};
  if (ghost.leader) {
    assets::stamp(frame, {corner.x + 12, corner.y - 5}, 11,
                  ".0...0...0."
                  "010.010.010"
                  "01101110110"
                  "01111111110"
                  "01111111110"
                  ".000000000.",
                  inks);
  }
  if (ghost.slowed) {
    assets::stamp(frame, {corner.x + 1, corner.y + 1}, 9,
                  "..22222.."
                  ".2333332."
                  "233323332"
                  "233323332"
                  "233322232"
                  "233333332"
                  "233333332"
                  ".2333332."
                  "..22222..",
                  inks);
  }
}

/// A name is left out where it would overlap an earlier one.
void paint_names(Picture& frame, const Scene& scene) {
  constexpr int label_height = 13;
  constexpr int widest = 96;
  std::array<Rect, 5> taken{};
  std::size_t shown = 0;
  for (const GhostSprite& ghost : scene.ghosts) {
    const Point corner = bird_corner(scene, ghost.sprite.centre);
    if (ghost.name.empty() || shown == taken.size() || corner.x < 2 * label_height) continue;
    std::string_view rest = ghost.name;
    const std::string_view name = text::take_line(rest, std::min(corner.x - 8, widest));
    const int width = text_width(name) + 5;
    const Rect label{corner.x - width - 1, corner.y + 10, width, label_height};
    if (std::ranges::any_of(taken, [&](Rect other) { return overlap(inset(label, -1), other); })) continue;
    taken[shown++] = label;
    const Ink paper = ghost.leader ? menu_ink::gold.light : menu_ink::silver.body;
    frame.fill({label.left + 1, label.top, label.width - 2, label.height}, paper);
    frame.fill({label.left, label.top + 1, label.width, label.height - 2}, paper);
    draw_text(frame, name, {label.left + 3, label.top - 2}, menu_ink::iron.body);
  }
}

std::array<Picture, assets::pose_count> draw_ghosts() {
  std::array<Picture, assets::pose_count> ghosts;
  for (assets::Pose pose = 0; Picture & ghost : ghosts) {
    ghost = Picture(assets::bird_size, assets::bird_size);
    draw_recoloured(ghost, pose++, {0, 0}, ghost_inks);
  }
  return ghosts;
}

}  // namespace

const std::array<Picture, assets::pose_count>& ghost_art() {
  static const auto drawn = draw_ghosts();
  return drawn;
}

std::span<const Ink> feather_inks(int player, bool breast) {
  const BirdInks& feathers = player > 0 ? player_numbered(player).feathers : usual_inks;
  return std::span(feathers).subspan((breast ? ink::breast_dark : ink::back_dark) - ink::outline, 3);
}

const Surface& player_surface(int player) { return player_numbered(player).surface; }

void paint_ghosts_and_labels(Picture& frame, const Scene& scene) {
  // The first ghost lies on top.
  for (std::size_t i = scene.ghosts.size(); i-- > 0;) {
    const GhostSprite& ghost = scene.ghosts[i];
    const Point corner = bird_corner(scene, ghost.sprite.centre);
    if (ghost.leader)
      draw_recoloured(frame, ghost.sprite.pose, corner, leader_inks);
    else
      frame.draw(ghost_art()[ghost.sprite.pose], corner);
    paint_ghost_signs(frame, ghost, corner);
  }
  paint_names(frame, scene);
  // From the furthest, whose line passes behind the others.
  for (int player = players.size(); player > 0 && scene.player > 0; --player) {
    if (player == scene.player) paint_number(frame, scene, scene.bird, player);
    for (const OtherPlayer& other : scene.other_players) {
      if (other.player == player) paint_number(frame, scene, other.sprite, player);
    }
  }
}

void paint_bird(Picture& frame, const Scene& scene) {
  for (const OtherPlayer& other : scene.other_players) paint_player(frame, scene, other.sprite, other.player);
  if (scene.player > 0)
    paint_player(frame, scene, scene.bird, scene.player);
  else
    frame.draw(assets::bird_art(scene.bird.pose), bird_corner(scene, scene.bird.centre));
}

void draw_player_bird(Picture& picture, Point centre, int player) {
  draw_gliding(picture, centre, player_numbered(player).feathers);
}

void draw_player_badge(Picture& picture, Point centre, int player) {
  const Surface& surface = player_surface(player);
  assets::disc(picture, centre, 8, surface.ramp.shadow);
  assets::disc(picture, centre, 7, surface.ramp.body);
  const std::string number = std::to_string(player);
  draw_text(picture, number, {centre.x - text_width(number) / 2, centre.y - text_height / 2}, surface.text);
}

void draw_previewed_bird(Picture& picture, Point centre) { draw_gliding(picture, centre, previewed_inks); }

}  // namespace wingbeat::present
