#pragma once

#include "app/scene.hpp"
#include "assets/picture.hpp"
#include "present/backdrop.hpp"

namespace wingbeat::present {

/// Paints all that lies under the menus. It draws its scenery once and allocates nothing afterwards.
class ScenePainter {
 public:
  ScenePainter();

  /// Fills every pixel of a frame of any size from `app::min_picture` to `app::max_picture`.
  void paint(assets::Picture& frame, const app::Scene& scene) const;

 private:
  void paint_ground(assets::Picture& frame, const app::Scene& scene) const;

  Backdrop backdrop_;
  assets::Picture girder_;
  assets::Picture ground_;
};

/// These two are steps of `ScenePainter::paint`. They leave all other pixels as they are.
void paint_bird(assets::Picture& frame, const app::Scene& scene);
void paint_obstacles(assets::Picture& frame, const app::Scene& scene);

}  // namespace wingbeat::present
