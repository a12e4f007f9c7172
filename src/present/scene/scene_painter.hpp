#pragma once

#include "assets/girder.hpp"
#include "assets/picture.hpp"
#include "present/colour/palette.hpp"
#include "present/scene/birds.hpp"
#include "present/scene/scene.hpp"
#include "present/scene/scenery.hpp"

namespace wingbeat::present {

/// Paints all that lies under the menus. The first frame draws only the art that it shows, and each later one
/// a little of the rest, so that no frame of a round has much to draw.
class ScenePainter {
 public:
  /// Fills every pixel of a frame of any size from `ui::min_scene` to `ui::max_scene`.
  void paint(assets::Picture& frame, const Scene& scene);
  /// The colours of the frame last painted.
  const Palette& palette() const { return palette_; }
  /// Whether all is drawn that the last frame's place and size can show. Painting then allocates nothing.
  bool prepared() const { return prepared_; }

 private:
  bool draw_some_art_ahead(int frame_height, const Scene& scene);

  Scenery scenery_;
  assets::Picture girder_ = assets::draw_girder();
  Palette palette_{};
  int art_steps_ = 0;
  bool prepared_ = false;
};

/// A step of `ScenePainter::paint`. It leaves all other pixels as they are.
void paint_obstacles(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
