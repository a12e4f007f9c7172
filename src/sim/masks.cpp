#include "sim/masks.hpp"

#include "assets/obstacles.hpp"

namespace wingbeat::sim {
namespace {

graze::Mask silhouette(const assets::Picture& picture) {
  return graze::Mask::from_alpha(picture.inks(), picture.width(), picture.height());
}

Masks make_masks() {
  Masks made;
  for (assets::Pose pose = 0; pose < assets::pose_count; ++pose)
    made.birds[pose] = silhouette(assets::bird_art(pose));
  for (int style = 0; style < assets::obstacle_style_count; ++style) {
    const assets::ObstacleArt art = assets::draw_obstacle(static_cast<assets::ObstacleStyle>(style), 0);
    made.uppers[style] = silhouette(art.upper);
    made.lowers[style] = silhouette(art.lower);
  }
  assets::Picture slab(slab_size.width, slab_size.height);
  slab.fill({0, 0, slab_size.width, slab_size.height}, 1);
  made.slab = silhouette(slab);
  made.dragonfly = silhouette(assets::dragonfly_art());
  return made;
}

}  // namespace

const Masks& masks() {
  static const Masks made = make_masks();
  return made;
}

}  // namespace wingbeat::sim
