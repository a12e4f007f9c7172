#include "present/scene/scenery.hpp"

#include "assets/clouds.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "present/scene/sky_and_water.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

using assets::cloud_bank;
using assets::Layer;
using assets::Picture;

static_assert(assets::strip_width >= ui::max_scene.width);

Scroll scroll_of(const Scene& scene, bool of_ground) {
  if (!scene.look.reduced_motion) return {scene.travelled, scene.clock, false};
  // The camera moves only in a round, when the ground must keep pace with the obstacles.
  return {of_ground ? scene.camera : 0, 0, true};
}

bool is_ground(const Layer& layer) { return layer.top >= 0; }

}  // namespace

void Scenery::move_to(const Place& place) {
  if (place_ == &place) return;
  if (!place_) {
    cloud_bank_ = assets::ScrollingLayer(cloud_bank);
    Random random(6);
    for (int i = 0; Picture & cloud : clouds_) {
      const int height = i++ % 2 == 0 ? random.between(24, 44) : random.between(10, 20);
      cloud = assets::draw_cloud(random, {height * random.between(24, 40) / 10, height});
    }
  }
  place_ = &place;
  for (int i = 0; const Layer& layer : place.layers) layers_[i++] = assets::ScrollingLayer(layer);
}

void Scenery::paint_clouds(Picture& frame, const Scroll& scroll) {
  cloud_bank_.show(frame, ui::ground_top + cloud_bank.top, scroll.at_parallax(cloud_bank.parallax));
  const std::int64_t blown = scroll.travelled + scroll.clock / 2;
  Random random(7);
  for (int i = 0; const Picture& cloud : clouds_) {
    // Larger ones are nearer: higher up and quicker.
    const int place = i++ * assets::strip_width / static_cast<int>(clouds_.size()) + random.between(0, 60);
    const int y = 214 - cloud.height() * 3 + random.between(-22, 30);
    const int x = assets::along_strip(place - blown * (cloud.height() + 20) / 1024);
    frame.draw(cloud, {x, y});
    frame.draw(cloud, {x - assets::strip_width, y});
  }
}

void Scenery::paint_layers(Picture& frame, const Scroll& scroll, bool of_ground) {
  for (int i = 0; const Layer& layer : place_->layers) {
    assets::ScrollingLayer& pictures = layers_[i++];
    const int top = ui::ground_top + layer.top;
    if (is_ground(layer) != of_ground || top >= frame.height()) continue;
    const int swell = layer.afloat ? assets::wave(static_cast<int>(scroll.clock / 2 & 255) + top) / 160 : 0;
    pictures.show(frame, top + swell, scroll.at_parallax(layer.parallax));
  }
}

void Scenery::paint_backdrop(Picture& frame, const Scene& scene, const Theme& theme) {
  if (scene.look.high_contrast) {
    frame.fill({0, ui::bar_height, frame.width(), sim::field_height}, assets::ink::zenith);
    return;
  }
  const Scroll scroll = scroll_of(scene, false);
  paint_sky(frame, ui::ground_top + cloud_bank.top + cloud_bank.height, scroll, theme);
  paint_clouds(frame, scroll);
  if (const std::optional<int> level = place_->sea_level)
    paint_sea(frame, ui::ground_top + *level, scroll, theme);
  paint_layers(frame, scroll, false);
  place_->paint_animations(frame, scroll, theme);
}

void Scenery::paint_ground(Picture& frame, const Scene& scene) {
  const Scroll scroll = scroll_of(scene, true);
  paint_near_water(frame, ui::ground_top + place_->waterline, scroll);
  paint_layers(frame, scroll, true);
}

bool Scenery::draw_ahead(int frame_height, const Scene& scene) {
  // From the front, where the layers scroll fastest.
  for (std::size_t i = place_->layers.size(); i-- > 0;) {
    const Layer& layer = place_->layers[i];
    const std::int64_t distance = scroll_of(scene, is_ground(layer)).at_parallax(layer.parallax);
    if (ui::ground_top + layer.top < frame_height && layers_[i].draw_ahead(distance)) return true;
  }
  return cloud_bank_.draw_ahead(0);
}

}  // namespace wingbeat::present
