// Each line of a course is one of its parts. docs/journey.md tells how the gaps are tuned.
#include <array>

#include "sim/journey_pieces.hpp"

namespace wingbeat::sim {
namespace {

using namespace journey_pieces;

// clang-format off
/// Level gates that swing ever further.
constexpr std::array swell{
    swung(gate(326, 200, 40), 10, sinking), dragonfly(0, 200), swung(gate(220, 200, 30), 20, rising), dragonfly(0, 200),
        swung(gate(220, 200, 20), 30, lowest), dragonfly(110, 290),
    swung(gate(220, 200), 40, highest), dragonfly(110, 100), swung(gate(220, 200), 50, sinking),
        swung(gate(220, 200), 60, lowest), dragonfly(110, 320), swung(gate(220, 200), 60, rising),
        swung(gate(220, 200), 60, highest), dragonfly(110, 80),
};

/// Walls that pump towards the sky, singly and then in banks.
constexpr std::array pistons{
    swung(wall(326, 140, 20), 40, lowest), dragonfly(120, 260), swung(wall(240, 120, 10), 40, highest),
        dragonfly(130, 280),
    swung(wall(260, 100), 45, rising), swung(wall(80, 100), 45, highest), swung(wall(80, 100), 45, sinking),
        dragonfly(130, 220),
    swung(wall(280, 95), 45, highest), swung(wall(80, 95), 45, sinking), swung(wall(80, 95), 45, highest),
        dragonfly(0, 70), swung(wall(80, 95), 45, rising), swung(wall(80, 95), 45, highest), dragonfly(120, 240),
};

/// Gates in twos: as one rises, the other sinks.
constexpr std::array seesaw{
    swung(gate(326, 200, 40), 25, lowest), swung(gate(130, 200, 40), 25, 50), dragonfly(150, 110),
    swung(gate(300, 150, 10), 40, highest), swung(gate(130, 150, 10), 40, 230), dragonfly(150, 310),
    swung(gate(300, 260), 45, lowest), swung(gate(130, 260), 45, 50), dragonfly(150, 80),
    swung(gate(300, 140), 50, 150), swung(gate(130, 140), 50, 200), dragonfly(150, 330),
    swung(gate(300, 250), 50, 330), swung(gate(130, 250), 50, 20), dragonfly(120, 120),
};

/// Tunnels that move as one, so the bird must ride with them.
constexpr std::array lift{
    swung(gate(326, 200, 45), 20, 100), swung(gate(joined, 200, 45), 20, 48),
        swung(gate(joined, 200, 45), 20, 356), dragonfly(160, 300),
    swung(gate(320, 250, 15), 35, 20), swung(gate(joined, 250, 15), 35, 328),
        swung(gate(joined, 250, 15), 35, 276), swung(gate(joined, 250, 15), 35, 224), dragonfly(160, 80),
    swung(gate(320, 150), 45, 200), swung(gate(joined, 150), 45, 148), swung(gate(joined, 150), 45, 96),
        swung(gate(joined, 150), 45, 44), dragonfly(0, 150), swung(gate(joined, 150), 45, 352),
        swung(gate(joined, 150), 45, 300), swung(gate(joined, 150), 45, 248), dragonfly(120, 300),
};

/// A row of gates through which a wave runs.
constexpr std::array wave{
    swung(gate(326, 200, 40), 20, sinking), swung(gate(96, 200, 32), 26, 135),
        swung(gate(96, 200, 24), 32, highest), swung(gate(96, 200, 16), 38, 225),
        swung(gate(96, 200, 8), 44, rising), dragonfly(0, 200),
    swung(gate(96, 200), 55, 315), swung(gate(96, 200), 55, lowest), swung(gate(96, 200), 55, 45),
        swung(gate(96, 200), 55, sinking), dragonfly(0, 220),
    swung(gate(96, 200), 55, 135), swung(gate(96, 200), 55, highest), swung(gate(96, 200), 55, 225),
        swung(gate(96, 200), 55, rising), dragonfly(0, 200),
    swung(gate(96, 200), 55, 315), swung(gate(96, 200), 55, lowest), swung(gate(96, 200), 55, 45),
        swung(gate(96, 200), 55, sinking), dragonfly(0, 215),
    swung(gate(96, 200), 55, 135), dragonfly(110, 90),
};

/// Rows of teeth from above and below, which chew.
constexpr std::array jaws{
    swung(roof(326, 200, 50), 20, sinking), swung(wall(joined, 200, 50), 20, 218),
        swung(roof(joined, 200, 50), 20, 346), dragonfly(150, 320),
    swung(roof(300, 170, 15), 20, 60), swung(wall(joined, 170, 15), 20, 188),
        swung(roof(joined, 170, 15), 20, 316), swung(wall(joined, 170, 15), 20, 84),
        swung(roof(joined, 170, 15), 20, 212), swung(wall(joined, 170, 15), 20, 340), dragonfly(150, 70),
    swung(wall(300, 230), 20, 20), swung(roof(joined, 230), 20, 148), swung(wall(joined, 230), 20, 276),
        swung(roof(joined, 230), 20, 44), swung(wall(joined, 230), 20, 172),
        swung(roof(joined, 230), 20, 300), swung(wall(joined, 230), 20, 68),
        swung(roof(joined, 230), 20, 196), swung(wall(joined, 230), 20, 324),
        swung(roof(joined, 230), 20, 92), swung(wall(joined, 230), 20, 220), dragonfly(120, 110),
};

/// A narrow, swaying ramp: a short one, then one from the water to the sky.
constexpr std::array gangway{
    swung(gate(326, 240, 35), 8, sinking), swung(gate(joined, 226, 35), 8, 38),
        swung(gate(joined, 212, 35), 8, 346), swung(gate(joined, 198, 35), 8, 294), dragonfly(140, 90),
    swung(gate(360, 320, 20), 12, sinking), swung(gate(joined, 307, 10), 12, 38),
        swung(gate(joined, 294), 12, 346), swung(gate(joined, 281), 12, 294),
        swung(gate(joined, 268), 12, 242), swung(gate(joined, 255), 12, 190),
        swung(gate(joined, 242), 12, 138), swung(gate(joined, 229), 12, 86), swung(gate(joined, 216), 12, 34),
        dragonfly(0, 216),
    swung(gate(joined, 203), 12, 342), swung(gate(joined, 190), 12, 290), swung(gate(joined, 177), 12, 238),
        swung(gate(joined, 164), 12, 186), swung(gate(joined, 151), 12, 134),
        swung(gate(joined, 138), 12, 82), swung(gate(joined, 125), 12, 30), swung(gate(joined, 112), 12, 338),
        swung(gate(joined, 99), 12, 286), swung(gate(joined, 86), 12, 234), dragonfly(150, 260),
};

/// All that came before, swinging: gates, a slalom, a tunnel, a dive and a wave.
constexpr std::array storm{
    swung(gate(326, 200, 30), 30, sinking), swung(gate(190, 150, 15), 40, highest), dragonfly(85, 140),
        swung(gate(190, 240), 50, lowest), dragonfly(90, 290),
    swung(wall(260, 140), 25, highest), swung(roof(210, 260), 25, lowest), swung(wall(230, 140), 25, highest),
        dragonfly(45, 120), swung(roof(210, 260), 25, lowest),
    swung(gate(240, 200, 20), 35, 120), swung(gate(joined, 200, 20), 35, 68),
        swung(gate(joined, 200, 20), 35, 16), swung(gate(joined, 200, 20), 35, 324),
        swung(gate(joined, 200, 20), 35, 272), dragonfly(130, 60),
    swung(gate(260, 110), 30, highest), dragonfly(125, 200), swung(gate(230, 290), 30, lowest), dragonfly(110, 320),
    swung(gate(230, 200, 25), 50, lowest), swung(gate(100, 200, 25), 50, 45),
        swung(gate(100, 200, 25), 50, sinking), swung(gate(100, 200, 25), 50, 135),
        swung(gate(100, 200, 25), 50, highest), swung(gate(100, 200, 25), 50, 225),
        swung(gate(100, 200, 25), 50, rising), dragonfly(110, 80),
};

constexpr std::array<JourneyCourse, 8> courses{{
    {"swell", translatable("The Swell"), 105, swell},
    {"pistons", translatable("Pistons"), 83, pistons},
    {"seesaw", translatable("Seesaw"), 117, seesaw},
    {"lift", translatable("The Lift"), 114, lift},
    {"wave", translatable("The Wave"), 128, wave},
    {"jaws", translatable("Jaws"), 112, jaws},
    {"gangway", translatable("The Gangway"), 99, gangway},
    {"storm", translatable("The Storm"), 88, storm},
}};
// clang-format on

}  // namespace

std::span<const JourneyCourse> cranes_journey() { return courses; }

}  // namespace wingbeat::sim
