#include "assets/atlas.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {

const Picture& dragonfly_art() {
  // The dragonfly faces the bird. Its edge is violet, since a dark outline marks what can kill.
  static const Picture art = [] {
    Picture picture(dragonfly_size.width, dragonfly_size.height);
    stamp(picture, {0, 0}, dragonfly_size.width,
          "....33.....33........"
          "...3443...3443......."
          "...3443..34443......."
          "...34443.34443......."
          "....3443.3443........"
          ".000.343343.........."
          "0442002222000000000.."
          "040112111112121212110"
          "0111001111000000000.."
          ".000.343343.........."
          "....3443.3443........"
          "...34443.34443......."
          "...3443..34443......."
          "...3443...3443......."
          "....33.....33........",
          ink::dragonfly_dark);
    return picture;
  }();
  return art;
}

}  // namespace wingbeat::assets
