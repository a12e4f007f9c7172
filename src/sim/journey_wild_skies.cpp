// Each line of a course is one of its parts. docs/journey.md tells how the gaps are tuned.
#include <array>

#include "sim/journey_pieces.hpp"

namespace wingbeat::sim {
namespace {

using namespace journey_pieces;
using enum ZoneKind;

// clang-format off
/// Lift: first in open air, then over a wall, then up a whole hill.
constexpr std::array updraught{
    gate(326, 250, 40), dragonfly(0, 250), zone(lift, 110, 260), dragonfly(240, 200),
    gate(520, 220, 30), zone(lift, 100, 400), dragonfly(180, 190), wall(330, 170, 20), dragonfly(0, 170),
    gate(340, 280, 20), zone(lift, 80, 620), gate(220, 220), dragonfly(0, 220), gate(190, 170), gate(190, 140),
        dragonfly(0, 140),
};

/// Fast: a straight, then gates, then a long slope.
constexpr std::array tailwind{
    gate(326, 200, 40), zone(fast, 110, 380), dragonfly(210, 200), dragonfly(390, 200),
    gate(620, 200, 30), zone(fast, 100, 760), gate(340, 200, 20), dragonfly(0, 200), gate(300, 170, 10),
        dragonfly(0, 170),
    gate(400, 140, 10), zone(fast, 100, 980), gate(320, 170), gate(230, 210), dragonfly(0, 210), gate(230, 250),
        gate(230, 270), dragonfly(0, 270),
};

/// Flip: first with nothing to hit, then round a roof, then through gates. Each turn has room on both sides.
constexpr std::array upside_down{
    gate(326, 200, 50), dragonfly(0, 200), zone(flip, 170, 340), dragonfly(340, 200),
    gate(720, 200, 40), zone(flip, 170, 480), roof(420, 230, 30), dragonfly(0, 230),
    gate(440, 200, 30), zone(flip, 170, 800), gate(390, 200), dragonfly(0, 200), gate(190, 230), gate(190, 190),
        dragonfly(0, 190),
    gate(400, 200, 20), dragonfly(0, 200),
};

/// Sink: the rain presses the bird under low roofs, and then it must climb against it.
constexpr std::array cloudburst{
    gate(326, 150, 40), dragonfly(0, 150), zone(sink, 110, 240), dragonfly(230, 200),
    gate(480, 170, 30), zone(sink, 90, 460), roof(260, 270, 10), dragonfly(0, 275), roof(170, 290), roof(joined, 290),
    gate(260, 260, 20), zone(sink, 90, 700), gate(220, 250), dragonfly(0, 250), gate(170, 215), gate(170, 180),
        dragonfly(0, 180), gate(170, 150), dragonfly(130, 200),
};

/// Slow: time to climb and dive between close containers, but long to wait inside each.
constexpr std::array lull{
    gate(326, 200, 40), zone(slow, 100, 200), dragonfly(150, 150), dragonfly(250, 240),
    gate(420, 240, 30), zone(slow, 70, 350), gate(190, 160, 15), dragonfly(0, 160), gate(150, 250, 15),
    swung(gate(240, 200, 20), 20, rising), zone(slow, 70, 520), swung(gate(190, 140), 20, highest), dragonfly(75, 200),
        swung(gate(150, 260), 20, lowest), swung(gate(160, 160), 20, rising), dragonfly(120, 100),
};

/// Lift and sink by turns, among the chimneys: over each wall and under each roof, and then against the wind.
constexpr std::array squalls{
    gate(176, 220, 50), zone(lift, 60, 150), wall(150, 130, 20), dragonfly(0, 130), zone(sink, 60, 170),
        roof(160, 280, 20), dragonfly(0, 280),
    zone(lift, 70, 160), wall(160, 120), dragonfly(0, 110), zone(sink, 70, 300), gate(170, 250), gate(130, 190),
        dragonfly(0, 190),
    zone(lift, 70, 270), gate(150, 170, 50), gate(130, 220, 50), dragonfly(90, 130),
};

/// Flips that grow shorter, with a gate after each turn, and one that leads straight into a tailwind.
constexpr std::array somersaults{
    gate(326, 200, 40), zone(flip, 130, 400), gate(320, 170, 20), dragonfly(0, 170),
    gate(380, 230, 20), dragonfly(0, 230), zone(flip, 120, 300), gate(270, 160),
    gate(300, 240), dragonfly(0, 240), zone(flip, 110, 240), gate(230, 170), dragonfly(120, 130),
    gate(240, 230), zone(flip, 100, 360), gate(210, 200), gate(joined, 200), gate(joined, 200), dragonfly(0, 200),
    zone(fast, 146, 520), gate(380, 220), gate(220, 170), dragonfly(140, 220),
};

/// Every zone in turn, and then one straight after another, among swinging containers.
constexpr std::array whirlwind{
    swung(gate(326, 250, 30), 20, rising), zone(lift, 80, 340), swung(gate(240, 140, 25), 20, highest), dragonfly(110, 90),
    zone(sink, 180, 340), swung(gate(320, 270), 20, lowest), dragonfly(110, 310),
    zone(fast, 200, 520), swung(gate(360, 200), 30, rising), swung(gate(240, 150), 30, highest), dragonfly(130, 200),
    zone(flip, 200, 520), swung(gate(380, 200), 30, sinking), swung(gate(190, 250), 30, lowest), dragonfly(90, 200),
    zone(slow, 150, 340), swung(gate(270, 150), 25, rising), swung(gate(150, 250), 25, sinking),
    zone(flip, 110, 300), swung(gate(260, 180), 20, rising), dragonfly(0, 180),
    zone(fast, 150, 560), gate(360, 220), gate(joined, 220), gate(joined, 220), gate(joined, 220), dragonfly(150, 160),
};

constexpr Mode classic = 0, chimneys = 1, cranes = 2;

constexpr std::array<JourneyCourse, 8> courses{{
    {"updraught", translatable("Updraught"), 211, updraught, classic},
    {"tailwind", translatable("Tailwind"), 170, tailwind, classic},
    {"upside-down", translatable("Upside Down"), 150, upside_down, classic},
    {"cloudburst", translatable("Cloudburst"), 114, cloudburst, cranes},
    {"lull", translatable("The Lull"), 121, lull, cranes},
    {"squalls", translatable("Squalls"), 128, squalls, chimneys},
    {"somersaults", translatable("Somersaults"), 112, somersaults, classic},
    {"whirlwind", translatable("Whirlwind"), 109, whirlwind, cranes},
}};
// clang-format on

}  // namespace

std::span<const JourneyCourse> wild_skies_journey() { return courses; }

}  // namespace wingbeat::sim
