// Each line of a course is one of its parts. docs/journey.md tells how the gaps are tuned.
#include <array>

#include "sim/journey_pieces.hpp"

namespace wingbeat::sim {
namespace {

using namespace journey_pieces;

// clang-format off
/// Nothing but walls, which rise until the sky is low. The dragonflies sit in the yards.
constexpr std::array rooftops{
    wall(176, 220), dragonfly(0, 215), wall(130, 170), dragonfly(0, 165), wall(130, 120), dragonfly(75, 220),
    wall(150, 90), wall(joined, 90), dragonfly(90, 230), wall(180, 80), dragonfly(0, 85), wall(120, 120), wall(120, 80),
        wall(joined, 80), dragonfly(80, 250),
};

/// Sinking a little with each beat, under a roof that follows.
constexpr std::array cellar_steps{
    gate(176, 160, 50), gate(joined, 185, 50), dragonfly(0, 185), gate(joined, 210, 50), dragonfly(130, 100),
    gate(260, 95, 20), gate(joined, 115, 10), dragonfly(0, 115), gate(joined, 140), gate(joined, 165),
        gate(joined, 190), dragonfly(0, 190), gate(joined, 215), gate(joined, 240), gate(joined, 265), dragonfly(0, 265),
        gate(joined, 290), gate(joined, 310), dragonfly(100, 340),
};

/// Chimneys in twos: one beat must fit both.
constexpr std::array twins{
    gate(176, 200, 40), gate(joined, 200, 40), dragonfly(85, 200),
    gate(170, 140, 15), gate(joined, 140, 15), dragonfly(90, 90),
    gate(180, 250), gate(joined, 250), dragonfly(90, 320),
    gate(180, 150), gate(joined, 150), dragonfly(90, 80),
    gate(180, 260), gate(joined, 260), dragonfly(90, 330),
};

/// All the way down, and all the way up again.
constexpr std::array valley{
    gate(176, 100, 40), dragonfly(0, 100), gate(110, 150, 30), gate(110, 205, 20), dragonfly(0, 205), gate(110, 260, 10),
        gate(110, 310), dragonfly(55, 350),
    gate(110, 310), gate(110, 260), dragonfly(55, 290), gate(110, 205), gate(110, 150), dragonfly(55, 180), gate(110, 95),
        dragonfly(80, 50),
};

/// High and low by turns, further apart each time.
constexpr std::array zigzag{
    gate(176, 175, 35), gate(140, 225, 35), dragonfly(0, 225), gate(140, 155, 20), gate(140, 250, 10), dragonfly(65, 310),
    gate(135, 130), gate(135, 275), dragonfly(50, 290), gate(135, 110), dragonfly(50, 90), gate(135, 295), gate(135, 100),
        dragonfly(50, 80), gate(135, 300), dragonfly(0, 300),
};

/// A foothill, then a mountain whose top nearly meets the sky.
constexpr std::array summit{
    wall(176, 260), wall(joined, 200), dragonfly(0, 190), wall(joined, 260), dragonfly(95, 340),
    wall(190, 290), wall(joined, 240), wall(joined, 190), dragonfly(0, 90), wall(joined, 140), wall(joined, 95),
        wall(joined, 62), wall(joined, 62), dragonfly(0, 65), wall(joined, 62),
    wall(joined, 95), wall(joined, 140), wall(joined, 190), dragonfly(0, 215), wall(joined, 240), wall(joined, 290),
        dragonfly(75, 350),
};

/// Along a high deck and straight down a shaft, then along the cellar and up. The shafts get narrower.
constexpr std::array trapdoors{
    wall(176, 150, 30), wall(joined, 150, 30), dragonfly(85, 200), roof(170, 250, 30), roof(joined, 250, 30),
        dragonfly(0, 300),
    wall(170, 100), wall(joined, 100), wall(joined, 100), wall(joined, 100), dragonfly(62, 200),
    roof(124, 300), roof(joined, 300), roof(joined, 300), roof(joined, 300), dragonfly(60, 240),
    wall(135, 100), wall(joined, 100), dragonfly(0, 70), wall(joined, 100), wall(joined, 100), dragonfly(54, 200),
        roof(108, 300), roof(joined, 300), roof(joined, 300),
};

/// Roomy caves, each with one small way out.
constexpr std::array needles_eye{
    gate(176, 200, 170), gate(joined, 200, 40), dragonfly(0, 200), gate(joined, 200, 170), gate(joined, 200, 220),
        dragonfly(0, 90), gate(joined, 200, 170),
    gate(joined, 160, 10), gate(joined, 200, 170), gate(joined, 200, 220), dragonfly(0, 310),
        gate(joined, 200, 220), gate(joined, 200, 170),
    gate(joined, 240), gate(joined, 200, 170), gate(joined, 200, 220), dragonfly(0, 80), gate(joined, 200, 220),
        gate(joined, 200, 170),
    gate(joined, 150), gate(joined, 200, 170), gate(joined, 200, 220), dragonfly(0, 320), gate(joined, 200, 220),
        gate(joined, 200, 170), gate(joined, 230), dragonfly(0, 230),
};

constexpr std::array<JourneyCourse, 8> courses{{
    {"rooftops", translatable("Rooftops"), 179, rooftops},
    {"cellar-steps", translatable("Cellar Steps"), 207, cellar_steps},
    {"twins", translatable("Twins"), 165, twins},
    {"valley", translatable("The Valley"), 171, valley},
    {"zigzag", translatable("Zigzag"), 170, zigzag},
    {"summit", translatable("The Summit"), 162, summit},
    {"trapdoors", translatable("Trapdoors"), 187, trapdoors},
    {"needles-eye", translatable("Needle's Eye"), 145, needles_eye},
}};
// clang-format on

}  // namespace

std::span<const JourneyCourse> chimneys_journey() { return courses; }

}  // namespace wingbeat::sim
