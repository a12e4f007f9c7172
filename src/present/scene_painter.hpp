#pragma once

#include "assets/picture.hpp"
#include "present/backdrop.hpp"
#include "present/birds.hpp"
#include "present/palette.hpp"
#include "present/scene.hpp"

namespace wingbeat::present {

/// Paints all that lies under the menus. It draws its scenery once and allocates nothing afterwards.
class ScenePainter {
 public:
  ScenePainter();

  /// Fills every pixel of a frame of any size from `ui::min_picture` to `ui::max_picture`.
  void paint(assets::Picture& frame, const Scene& scene);
  /// The colours of the frame last painted.
  const Palette& palette() const { return palette_; }

 private:
  void paint_ground(assets::Picture& frame, const Scene& scene) const;

  Backdrop backdrop_;
  assets::Picture girder_;
  assets::Picture ground_;
  Palette palette_{};
};

/// A step of `ScenePainter::paint`. It leaves all other pixels as they are.
void paint_obstacles(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
