#include "assets/map_land.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include "assets/clouds.hpp"
#include "assets/map_props.hpp"
#include "assets/shapes.hpp"
#include "assets/vessels.hpp"

namespace wingbeat::assets {
namespace {

using namespace map_ink;
using namespace map_props;

/// A kind of thing that is strewn over the map.
struct Prop {
  Picture (*draw)(Random&);
  int count;  ///< On a phone's map. A larger map has more.
  int group;  ///< How many stand together.
  bool on_land = true;
};

// Those that come first get the room.
constexpr auto meadow_props = std::to_array<Prop>({{windmill, 2, 1},
                                                   {pipes, 3, 1},
                                                   {cornfield, 3, 2},
                                                   {cottage, 5, 3},
                                                   {sheep, 8, 4},
                                                   {oak, 44, 9},
                                                   {pine, 20, 7},
                                                   {dinghy, 2, 1, false}});
constexpr auto town_props = std::to_array<Prop>({{steeple, 2, 1},
                                                 {smokestack, 5, 1},
                                                 {town_house, 40, 10},
                                                 {cottage, 12, 4},
                                                 {oak, 24, 3},
                                                 {dinghy, 2, 1, false}});
constexpr auto harbour_props = std::to_array<Prop>({{crane, 4, 1},
                                                    {lighthouse, 1, 1, false},
                                                    {draw_tug, 1, 1, false},
                                                    {cargo, 12, 3},
                                                    {cottage, 4, 2},
                                                    {pine, 12, 3},
                                                    {dinghy, 4, 1, false},
                                                    {draw_buoy, 3, 1, false}});
constexpr auto sky_props = std::to_array<Prop>(
    {{balloon, 3, 1, false}, {windmill, 1, 1}, {pine, 14, 2}, {oak, 12, 2}, {sheep, 4, 2}});

struct Country {
  std::string_view islands;  ///< For each stop, the island that it lies on. Water runs between them.
  int reach;                 ///< Of the land round a stop, in 16ths of the way to the nearest.
  int channel;               ///< Half the width of the water between two islands.
  bool floats;               ///< In the sky.
  std::span<const Prop> props;
  ObstacleColours colours;
};

// clang-format off
constexpr std::array<Country, 4> countries{{
    {"aaabbbcc", 19, 10, false, meadow_props,
     {0x5c3c48, 0x94583c, 0xc08450, 0xb88848, 0xf8e0a0,  0x58a850, 0x80c858, 0xb0e070,  0x3088d0, 0x40a0e0, 0x78d0f0}},
    {"aaaabbbb", 20, 12, false, town_props,
     {0x382450, 0x5c406c, 0x886484, 0x7c5870, 0xe0b098,  0x486468, 0x5c806c, 0x88a070,  0x403888, 0x58489c, 0x9868b0}},
    {"aabcddee", 10, 15, false, harbour_props,
     {0x384060, 0x606888, 0x9094ac, 0x787890, 0xe4dcd0,  0x60a078, 0x88bc80, 0xd0dc98,  0x14649c, 0x1c80b4, 0x48c0cc}},
    {"abcdefgh", 8, 16, true, sky_props,
     {0x584080, 0x8c5c90, 0xc08498, 0xb88068, 0xfce4b8,  0x40a890, 0x68d0a0, 0xb0f0b8}},
}};
// clang-format on

/// About the distance on the ground, which is seen from the side and so looks flatter.
int distance(Point a, Point b) {
  const int across = std::abs(a.x - b.x);
  const int down = std::abs(a.y - b.y) * 5 / 4;
  return std::max(
      {across, down, (across + down) * 11 / 16, (2 * across + down) * 7 / 16, (across + 2 * down) * 7 / 16});
}

/// Smooth hills and hollows, from -256 to 256.
int noise(int x, int y) {
  return (wave(x + wave(y * 3 / 4) / 5) + wave(y * 3 / 2 + wave(x * 5 / 8) / 4)) / 2;
}

class MapArtist {
 public:
  explicit MapArtist(const MapPlan& plan) : plan_(plan), country_(countries[plan.chapter]) {
    inland_.reserve(map_.inks().size());
    for (int y = 0; y < map_.height(); ++y) {
      for (int x = 0; x < map_.width(); ++x)
        inland_.push_back(static_cast<std::int8_t>(std::clamp(measure_inland({x, y}), -99, 99)));
    }
  }

  Picture draw() {
    if (country_.floats)
      draw_sky();
    else
      draw_water();
    for (int x = 0; x < map_.width(); ++x) draw_land(x);
    draw_tufts();
    draw_road();
    draw_props();
    return std::move(map_);
  }

 private:
  static constexpr int cliff_height = 7;

  /// Pixels from the shore, which are negative at sea.
  int measure_inland(Point at) const {
    const Point bent = at + Point{noise(2 * at.y + 90, 2 * at.x), noise(2 * at.x, 3 * at.y)} * reach_ / 2048;
    std::array<int, 8> to_island{};
    to_island.fill(9999);
    for (int index = 0; const Point stop : plan_.stops) {
      int& least = to_island[country_.islands[index++] - 'a'];
      least = std::min(least, distance(bent, stop));
    }
    std::ranges::partial_sort(to_island, to_island.begin() + 2);
    return std::min(reach_ - to_island[0], (to_island[1] - to_island[0]) / 2 - country_.channel);
  }

  int inland(int x, int y) const {
    return inland_[std::clamp(y, 0, map_.height() - 1) * map_.width() + std::clamp(x, 0, map_.width() - 1)];
  }

  Point anywhere() { return {random_.between(0, map_.width()), random_.between(0, map_.height())}; }

  void draw_water() {
    for (int y = 0; y < map_.height(); ++y) {
      for (int x = 0; x < map_.width(); ++x) {
        const int out = -std::max(inland(x, y), inland(x, y - cliff_height));
        const bool surf = out < 2 || (out == 5 && noise(9 * x, 9 * y) > 0);
        map_.row(y)[x] = surf                           ? Ink{ink::cloud_light}
                         : out < 8                      ? shallows
                         : dither(x, y, 2 * (out - 22)) ? deep
                                                        : water;
      }
    }
  }

  void draw_sky() {
    for (int y = 0; y < map_.height(); ++y) {
      const int shade = y * (ink::horizon - ink::zenith) * 16 / map_.height();
      for (int x = 0; x < map_.width(); ++x)
        map_.row(y)[x] =
            static_cast<Ink>(ink::zenith + shade / 16 + (dither(x, y, shade % 16 * 2 - 8) ? 1 : 0));
    }
    // From the far and small ones at the top to a bank along the bottom.
    const int clouds = 14 * map_.width() / 288;
    for (int index = 1; index <= clouds; ++index) {
      const int height = 10 + 40 * index * index / (clouds * clouds);
      const Picture cloud = draw_cloud(random_, {3 * height, height});
      map_.draw(cloud, {anywhere().x - cloud.width() / 2, (map_.height() + 8) * index / clouds - height});
    }
  }

  Ink grass_at(int x, int y) const {
    if (inland(x, y) < 3) return grass_light;
    const int lie = noise(2 * x + 40, 3 * y);
    return dither(x, y, std::min((lie - 110) / 8, 8))   ? grass_light
           : dither(x, y, std::min((-lie - 90) / 8, 8)) ? grass_dark
                                                        : grass;
  }

  /// Draws a column of grass, and the cliff below each shore. A floating island's tapers to a point.
  void draw_land(int x) {
    const int crag = Random(4, x / 3).between(0, 6);
    for (int y = 0, breadth = 0, cliff_left = 0, depth = 0; y < map_.height(); ++y) {
      if (inland(x, y) > 0) {
        map_.row(y)[x] = grass_at(x, y);
        breadth = std::max(depth > 0 ? 0 : breadth, inland(x, y));
        cliff_left = country_.floats ? std::min(breadth, 44) * 3 / 4 + crag : cliff_height;
        depth = 0;
      } else if (++depth <= cliff_left) {
        const bool lit = inland(x + 4, y - depth) >= inland(x - 4, y - depth);
        const int shade = (lit ? 0 : 1) + (crag < 2 ? 1 : 0) + (depth > cliff_left * 2 / 3 ? 1 : 0);
        map_.row(y)[x] = depth <= 1 + crag / 4 ? grass_dark : static_cast<Ink>(cliff - std::min(shade, 2));
      }
    }
  }

  void draw_tufts() {
    static constexpr std::array<Ink, 3> petals{ink::white, ink::blossom, ink::copper_shine};
    for (int index = 0; index < 260 * sixteenths_ / 16; ++index) {
      const Point at = anywhere();
      if (inland(at.x, at.y) < 8) continue;
      if (index % 5 == 0)
        stamp(map_, at, 3, ".0.0.0.0.", petals[index % 3]);
      else
        stamp(map_, at, 5, "0.0.0.000.", grass_dark);
    }
  }

  /// The road is paved on land, and elsewhere a bridge of planks.
  void draw_road() {
    const std::vector<Point> points = road_through(plan_);
    const bool upright =
        std::abs(plan_.stops[0].y - plan_.stops[6].y) > std::abs(plan_.stops[0].x - plan_.stops[6].x);
    for (const Point at : points) disc(road_, at, 6, verge);
    for (const Point at : points) disc(road_, at, 5, road);
    for (int y = 0; y < map_.height(); ++y) {
      for (int x = 0; x < map_.width(); ++x) {
        const Ink paving = road_.row(y)[x];
        const Ink plank = paving == verge              ? ink::copper_deep
                          : (upright ? x : y) % 4 == 0 ? ink::copper_dark
                                                       : ink::copper_light;
        if (paving != ink::clear)
          map_.row(y)[x] = inland(x, y) > 1 ? paving : plank;
        else if (!country_.floats && inland(x, y) <= 0 && road_.at(x, y - 4) != ink::clear)
          map_.darken({x, y, 1, 1});
      }
    }
  }

  bool has_room(Rect box, bool on_land) const {
    if (box.top < 0) return false;
    if (std::ranges::any_of(plan_.covered, [&](Rect other) { return overlap(inset(box, 2), other); }))
      return false;
    for (int y = box.bottom(); y >= box.top; y -= 4) {
      for (int x = box.left; x <= box.right(); x += 3) {
        const bool dry = inland(x, y) > 2;
        const bool wet = inland(x, y) < -2 && inland(x, y - (country_.floats ? 30 : 10)) < 0;
        const bool at_foot = y > box.bottom() - 8;
        if (road_.at(x, y) != ink::clear || (on_land ? at_foot && !dry : !wet)) return false;
      }
    }
    return true;
  }

  struct Placed {
    Picture picture;
    Rect box;
    bool on_land;
  };

  void strew(const Prop& prop, std::vector<Placed>& placed) {
    const auto footing = [](Rect box) {
      return Rect{box.left + 2, box.centre().y, box.width - 4, box.height / 2};
    };
    Point last{};
    for (int index = 0; index < (prop.count * sixteenths_ + 8) / 16; ++index) {
      Picture picture = prop.draw(random_);
      for (int attempt = 0; attempt < 60; ++attempt) {
        const bool joins = index % prop.group != 0 && attempt < 30;
        const Point at =
            joins ? last + Point{random_.between(-26, 26), random_.between(-16, 16)} : anywhere();
        const Rect box{at.x - picture.width() / 2, at.y - picture.height(), picture.width(),
                       picture.height()};
        const auto in_the_way = [&](const Placed& other) {
          return overlap(footing(box), footing(other.box));
        };
        if (std::ranges::any_of(placed, in_the_way) || !has_room(box, prop.on_land)) continue;
        placed.push_back({std::move(picture), box, prop.on_land});
        last = at;
        break;
      }
    }
  }

  void draw_props() {
    std::vector<Placed> placed;
    for (const Prop& prop : country_.props) strew(prop, placed);
    std::ranges::sort(placed, {},
                      [](const Placed& each) { return std::tuple(each.box.bottom(), each.box.left); });
    for (const auto& [picture, box, on_land] : placed) {
      // The shadow is the picture's lowest rows, moved to the lower right.
      for (int y = std::max(0, box.height - 8); on_land && y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
          const Point at{box.left + x + 3, box.bottom() + (y - box.height + 4) / 2};
          if (picture.at(x, y) != ink::clear && inland(at.x, at.y) > 0) map_.set(at.x, at.y, grass_dark);
        }
      }
      map_.draw(picture, {box.left, box.top});
    }
  }

  const MapPlan& plan_;
  const Country& country_;
  Picture map_{plan_.size.width, plan_.size.height};
  Picture road_ = map_;
  int reach_ = std::min(distance(plan_.stops[0], plan_.stops[1]), distance(plan_.stops[0], plan_.stops[2])) *
               country_.reach / 16;
  int sixteenths_ = 16 * map_.width() * map_.height() / (288 * 480);  ///< Of a phone's map, by area.
  std::vector<std::int8_t> inland_;
  Random random_{12, static_cast<std::uint64_t>(plan_.chapter)};
};

}  // namespace

const ObstacleColours& map_colours(int chapter) { return countries[chapter].colours; }

std::vector<Point> road_through(const MapPlan& plan) {
  std::vector<Point> posts{{-90, plan.stops.front().y}};
  posts.insert(posts.end(), plan.stops.begin(), plan.stops.end());
  posts.push_back({plan.size.width + 90, plan.stops.back().y});
  const auto post = [&](int index) {
    return posts[std::clamp<int>(index, 0, static_cast<int>(posts.size()) - 1)];
  };
  std::vector<Point> points;
  for (int leg = 0; leg + 1 < std::ssize(posts); ++leg) {
    // A Bezier curve, which passes each stop heading from the stop before to the one after.
    const std::array handles{post(leg), post(leg) + (post(leg + 1) - post(leg - 1)) / 3,
                             post(leg + 1) - (post(leg + 2) - post(leg)) / 3, post(leg + 1)};
    for (int step = 0; step < points_per_leg; ++step) {
      std::array<Point, 4> on{};
      std::ranges::transform(handles, on.begin(), [](Point handle) { return handle * 256; });
      for (int left = 3; left > 0; --left) {
        for (int i = 0; i < left; ++i) on[i] += (on[i + 1] - on[i]) * step / points_per_leg;
      }
      points.push_back(on[0] / 256);
    }
  }
  return points;
}

Picture draw_map(const MapPlan& plan) { return MapArtist(plan).draw(); }

}  // namespace wingbeat::assets
