// Each line of a course is one of its parts. docs/journey.md tells how the gaps are tuned.
#include <array>

#include "assets/journey.hpp"

namespace wingbeat::assets {
namespace {

using namespace journey_pieces;

// clang-format off
/// Level gates that swing ever further.
constexpr std::array swell{
    swung(gate(326, 200, 40), 10, sinking), fly(0, 200), swung(gate(220, 200, 30), 20, rising), fly(0, 200),
        swung(gate(220, 200, 20), 30, lowest), fly(110, 290),
    swung(gate(220, 200), 40, highest), fly(110, 100), swung(gate(220, 200), 50, sinking),
        swung(gate(220, 200), 60, lowest), fly(110, 320), swung(gate(220, 200), 60, rising),
        swung(gate(220, 200), 60, highest), fly(110, 80),
};

/// Walls that pump towards the sky, singly and then in banks.
constexpr std::array pistons{
    swung(wall(326, 140, 20), 40, lowest), fly(120, 260), swung(wall(240, 120, 10), 40, highest),
        fly(130, 280),
    swung(wall(260, 100), 45, rising), swung(wall(80, 100), 45, highest), swung(wall(80, 100), 45, sinking),
        fly(130, 220),
    swung(wall(280, 95), 45, highest), swung(wall(80, 95), 45, sinking), swung(wall(80, 95), 45, highest),
        fly(0, 70), swung(wall(80, 95), 45, rising), swung(wall(80, 95), 45, highest), fly(120, 240),
};

/// Gates in twos: as one rises, the other sinks.
constexpr std::array seesaw{
    swung(gate(326, 200, 40), 25, lowest), swung(gate(130, 200, 40), 25, 50), fly(150, 110),
    swung(gate(300, 150, 10), 40, highest), swung(gate(130, 150, 10), 40, 230), fly(150, 310),
    swung(gate(300, 260), 45, lowest), swung(gate(130, 260), 45, 50), fly(150, 80),
    swung(gate(300, 140), 50, 150), swung(gate(130, 140), 50, 200), fly(150, 330),
    swung(gate(300, 250), 50, 330), swung(gate(130, 250), 50, 20), fly(120, 120),
};

/// Tunnels that move as one, so the bird must ride with them.
constexpr std::array lift{
    swung(gate(326, 200, 45), 20, 100), swung(gate(joined, 200, 45), 20, 48),
        swung(gate(joined, 200, 45), 20, 356), fly(160, 300),
    swung(gate(320, 250, 15), 35, 20), swung(gate(joined, 250, 15), 35, 328),
        swung(gate(joined, 250, 15), 35, 276), swung(gate(joined, 250, 15), 35, 224), fly(160, 80),
    swung(gate(320, 150), 45, 200), swung(gate(joined, 150), 45, 148), swung(gate(joined, 150), 45, 96),
        swung(gate(joined, 150), 45, 44), fly(0, 150), swung(gate(joined, 150), 45, 352),
        swung(gate(joined, 150), 45, 300), swung(gate(joined, 150), 45, 248), fly(120, 300),
};

/// A row of gates through which a wave runs.
constexpr std::array wave{
    swung(gate(326, 200, 40), 20, sinking), swung(gate(96, 200, 32), 26, 135),
        swung(gate(96, 200, 24), 32, highest), swung(gate(96, 200, 16), 38, 225),
        swung(gate(96, 200, 8), 44, rising), fly(0, 200),
    swung(gate(96, 200), 55, 315), swung(gate(96, 200), 55, lowest), swung(gate(96, 200), 55, 45),
        swung(gate(96, 200), 55, sinking), fly(0, 240),
    swung(gate(96, 200), 55, 135), swung(gate(96, 200), 55, highest), swung(gate(96, 200), 55, 225),
        swung(gate(96, 200), 55, rising), fly(0, 180),
    swung(gate(96, 200), 55, 315), swung(gate(96, 200), 55, lowest), swung(gate(96, 200), 55, 45),
        swung(gate(96, 200), 55, sinking), fly(0, 220),
    swung(gate(96, 200), 55, 135), fly(110, 90),
};

/// A roof and a wall side by side, which bite together.
constexpr std::array jaws{
    swung(roof(326, 200, 50), 25, sinking), swung(wall(joined, 200, 50), 25, 218), fly(140, 100),
    swung(roof(280, 250, 30), 35, 60), swung(wall(joined, 250, 30), 35, 188), fly(130, 340),
    swung(roof(260, 150, 40), 40, 30), swung(wall(joined, 150, 40), 40, 158), fly(120, 60),
    swung(roof(240, 260, 40), 40, 20), swung(wall(joined, 260, 40), 40, 148), fly(110, 340),
    swung(roof(220, 170, 40), 40, 20), swung(wall(joined, 170, 40), 40, 148), fly(110, 70),
    swung(roof(220, 240, 40), 40, 20), swung(wall(joined, 240, 40), 40, 148), fly(110, 330),
};

/// Swaying stairs: up one long flight, a jump, and up a steeper one.
constexpr std::array gangway{
    swung(gate(326, 300, 35), 15, sinking), swung(gate(140, 265, 25), 15, rising),
        swung(gate(140, 230, 15), 20, sinking), fly(70, 260), swung(gate(140, 195, 5), 20, rising),
        swung(gate(140, 160), 25, sinking), swung(gate(140, 125), 25, rising),
        swung(gate(140, 95), 25, sinking), fly(110, 50),
    swung(gate(300, 305), 25, rising), swung(gate(125, 255), 25, sinking), fly(62, 275),
        swung(gate(125, 205), 25, rising), swung(gate(125, 150), 25, sinking),
        swung(gate(125, 95), 25, rising), fly(130, 250),
};

/// All that came before, swinging: gates, a slalom, a tunnel, a dive and a wave.
constexpr std::array storm{
    swung(gate(326, 200, 30), 30, sinking), swung(gate(190, 150, 15), 40, highest), fly(85, 140),
        swung(gate(190, 240), 50, lowest), fly(90, 290),
    swung(wall(220, 130), 30, highest), swung(roof(150, 270), 30, lowest), swung(wall(150, 130), 30, highest),
        fly(45, 110), swung(roof(150, 270), 30, lowest),
    swung(gate(240, 200, 10), 35, 120), swung(gate(joined, 200, 10), 35, 68),
        swung(gate(joined, 200, 10), 35, 16), swung(gate(joined, 200, 10), 35, 324),
        swung(gate(joined, 200, 10), 35, 272), fly(130, 60),
    swung(gate(260, 100), 30, highest), fly(115, 200), swung(gate(200, 300), 30, lowest), fly(110, 320),
    swung(gate(230, 200), 50, lowest), swung(gate(100, 200), 50, 45), swung(gate(100, 200), 50, sinking),
        swung(gate(100, 200), 50, 135), swung(gate(100, 200), 50, highest), swung(gate(100, 200), 50, 225),
        swung(gate(100, 200), 50, rising), fly(110, 80),
};

constexpr std::array<JourneyCourse, 8> courses{{
    {"swell", 105, swell},
    {"pistons", 82, pistons},
    {"seesaw", 114, seesaw},
    {"lift", 114, lift},
    {"wave", 129, wave},
    {"jaws", 106, jaws},
    {"gangway", 97, gangway},
    {"storm", 106, storm},
}};
// clang-format on

}  // namespace

std::span<const JourneyCourse> cranes_journey() { return courses; }

}  // namespace wingbeat::assets
