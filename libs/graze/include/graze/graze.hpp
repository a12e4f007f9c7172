// graze: every query. See README.md.
#pragma once

#include "aabb.hpp"     // pairs of boxes
#include "carry.hpp"    // moving platforms
#include "grid.hpp"     // an index for thousands of walls
#include "mask.hpp"     // pixel shapes
#include "move.hpp"     // a box among walls
#include "nudge.hpp"    // round a corner
#include "query.hpp"    // which walls are in a place
#include "ray.hpp"      // bullets and sight
#include "results.hpp"  // responses and what the queries return
#include "tiles.hpp"    // a tile map as walls
#include "walls.hpp"    // your own objects as walls
