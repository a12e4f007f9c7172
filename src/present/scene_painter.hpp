#pragma once

#include "assets/picture.hpp"
#include "present/backdrop.hpp"
#include "present/scene.hpp"

namespace wingbeat::present {

/// Paints all that lies under the menus. It draws its scenery once and allocates nothing afterwards.
class ScenePainter {
 public:
  ScenePainter();

  /// Fills every pixel of a frame of any size from `ui::min_picture` to `ui::max_picture`.
  void paint(assets::Picture& frame, const Scene& scene) const;

 private:
  void paint_ground(assets::Picture& frame, const Scene& scene) const;

  Backdrop backdrop_;
  assets::Picture girder_;
  assets::Picture ground_;
};

/// These two are steps of `ScenePainter::paint`. They leave all other pixels as they are.
void paint_bird(assets::Picture& frame, const Scene& scene);
void paint_obstacles(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
