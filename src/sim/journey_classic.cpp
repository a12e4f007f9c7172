// Each line of a course is one of its parts. docs/journey.md tells how the gaps are tuned.
#include <array>

#include "sim/journey_pieces.hpp"

namespace wingbeat::sim {
namespace {

using namespace journey_pieces;

// clang-format off
/// Level gates, with a dragonfly in each to show the height.
constexpr std::array wide_gates{
    gate(326, 200, 40), dragonfly(0, 200), gate(210, 200, 30), dragonfly(0, 200), gate(210, 200, 20), dragonfly(0, 200),
    gate(210, 200, 10), dragonfly(0, 200), gate(210, 200), dragonfly(0, 200), gate(210, 200), dragonfly(0, 200), gate(210, 200),
        dragonfly(0, 200),
};

/// Climbing: three low steps, then a whole flight.
constexpr std::array upstairs{
    gate(326, 260, 40), dragonfly(0, 260), gate(160, 230, 40), gate(160, 200, 40), dragonfly(0, 200), dragonfly(160, 245),
    gate(320, 290), dragonfly(0, 290), gate(130, 260), gate(130, 230), dragonfly(0, 230), gate(130, 200), gate(130, 170),
        dragonfly(0, 170), gate(130, 140), gate(130, 110), dragonfly(0, 110),
};

/// Letting go: three falls, each deeper than the last.
constexpr std::array dive{
    gate(326, 150, 40), dragonfly(0, 150), dragonfly(110, 190), gate(210, 240, 40), dragonfly(0, 240),
    gate(380, 120, 10), dragonfly(0, 120), dragonfly(115, 190), gate(210, 270, 10), dragonfly(0, 270),
    gate(420, 95), gate(joined, 95), dragonfly(0, 95), dragonfly(120, 190), gate(210, 305), gate(joined, 305),
        dragonfly(0, 305),
};

/// Nothing but roofs, ever lower and longer.
constexpr std::array low_bridges{
    roof(326, 270, 60), dragonfly(0, 290), roof(220, 300, 40), dragonfly(0, 305),
    roof(240, 310, 10), roof(joined, 310, 10), dragonfly(0, 315),
    roof(260, 315), roof(joined, 315), dragonfly(0, 320), roof(joined, 315),
    roof(260, 315), roof(joined, 315), dragonfly(0, 320), roof(joined, 315), roof(joined, 315), dragonfly(0, 320),
};

/// An even beat: a short tunnel, then a long one.
constexpr std::array tunnel{
    gate(326, 200, 40), gate(joined, 200, 40), dragonfly(0, 200), gate(joined, 200, 40),
    gate(320, 200, 30), gate(joined, 200, 15), dragonfly(0, 200), gate(joined, 200), gate(joined, 200),
        gate(joined, 200), dragonfly(0, 200),
    gate(joined, 200), gate(joined, 200), gate(joined, 200), dragonfly(0, 200), gate(joined, 200),
        gate(joined, 200), gate(joined, 200), dragonfly(0, 200),
    gate(joined, 200), gate(joined, 200), gate(joined, 200, 15), dragonfly(0, 200), gate(joined, 200, 30),
};

/// Over and under, at first with room between.
constexpr std::array slalom{
    wall(326, 150, 30), dragonfly(0, 160), roof(260, 250, 30), dragonfly(0, 240), wall(260, 150, 20), roof(240, 250, 20),
        dragonfly(0, 245),
    wall(220, 130), dragonfly(0, 140), roof(190, 270), wall(190, 130), dragonfly(0, 140), roof(190, 270), dragonfly(0, 260),
        wall(190, 130), roof(190, 270), dragonfly(0, 260),
};

/// Gates that close in, twice.
constexpr std::array funnel{
    gate(326, 200, 200), gate(90, 200, 150), dragonfly(0, 200), gate(90, 200, 100), gate(90, 200, 60),
        gate(90, 200, 25), dragonfly(0, 200), dragonfly(190, 130),
    gate(380, 200, 220), gate(90, 200, 180), dragonfly(0, 260), gate(90, 200, 140), gate(90, 200, 105),
        gate(90, 200, 70), dragonfly(0, 200), gate(90, 200, 40), gate(90, 200, 15), gate(90, 200), gate(90, 200),
        dragonfly(0, 200),
};

/// Climbs and falls in one line: a low hill, then two high ones.
constexpr std::array hills{
    gate(326, 220, 40), gate(120, 185, 40), gate(120, 170, 40), dragonfly(0, 170), gate(120, 195, 30),
        gate(120, 240, 20), gate(120, 270, 10), dragonfly(0, 270),
    gate(120, 245), gate(120, 190), gate(120, 135), gate(120, 110), dragonfly(0, 95), gate(120, 135),
        gate(120, 190), dragonfly(0, 190), gate(120, 250), gate(120, 285), dragonfly(0, 305),
    gate(120, 255), gate(120, 195), gate(120, 135), gate(120, 105), dragonfly(0, 90), gate(120, 135),
        gate(120, 195), gate(120, 255), dragonfly(110, 320),
};

constexpr std::array<JourneyCourse, 8> courses{{
    {"wide-gates", translatable("Wide Gates"), 227, wide_gates},
    {"upstairs", translatable("Upstairs"), 242, upstairs},
    {"dive", translatable("The Dive"), 226, dive},
    {"low-bridges", translatable("Low Bridges"), 224, low_bridges},
    {"tunnel", translatable("The Tunnel"), 178, tunnel},
    {"slalom", translatable("Slalom"), 140, slalom},
    {"funnel", translatable("The Funnel"), 134, funnel},
    {"hills", translatable("Rolling Hills"), 179, hills},
}};
// clang-format on

}  // namespace

std::span<const JourneyCourse> classic_journey() { return courses; }

}  // namespace wingbeat::sim
