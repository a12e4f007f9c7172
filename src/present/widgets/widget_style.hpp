#pragma once

#include <array>
#include <cstdint>

#include "assets/menu_ink.hpp"

namespace wingbeat::present {

/// The colours of the menus, as 0xRRGGBB, in the order of `assets::menu_ink`.
struct WidgetStyle {
  std::array<std::uint32_t, assets::menu_ink::end - assets::menu_ink::first> colours;
};

inline constexpr WidgetStyle paper_widgets{{
    0x241a2e, 0xfffdf5,                      // dark, white
    0xfcefd2, 0xf0d9b0, 0xcfa87e, 0x70493e,  // paper, its shade and edge, quiet text
    0x35b8bd, 0x12747f, 0x124a60,            // teal
    0xffea94, 0xffc23d, 0xd9822b,            // gold
    0xf79a4d, 0xc9622f, 0x86392e,            // copper
    0x8089a8, 0x4a4d6e, 0x33324d,            // iron
    0xc5cede, 0xb4f2ea, 0xd6453d,            // silver, platinum, ribbon
    0x241a2e, 0xf0d9b0,                      // text on paper, cream
    0x124a60,                                // heading
    0x35b8bd, 0x12747f, 0x124a60, 0xfffdf5,  // button and its text
    0xffea94, 0xffc23d, 0xd9822b, 0x241a2e,  // main button and its text
}};

inline constexpr WidgetStyle high_contrast_widgets{{
    0x000000, 0xffffff,                      //
    0xffffff, 0xe4e4e4, 0x8a8a8a, 0x000000,  //
    0x3fc8e0, 0x003d7a, 0x00204a,            //
    0xfff7a8, 0xffe000, 0xb58900,            //
    0xffa040, 0xc85a10, 0x6e2c00,            //
    0x909090, 0x303030, 0x181818,            //
    0xcccccc, 0xb8f8ff, 0xd00000,            //
    0x000000, 0xe4e4e4,                      //
    0x00204a,                                //
    0x3fc8e0, 0x003d7a, 0x00204a, 0xffffff,  //
    0xfff7a8, 0xffe000, 0xb58900, 0x000000,  //
}};

/// A surface and the inks that may be written on it. A test holds each pair to a contrast of 4.5:1.
struct Surface {
  assets::menu_ink::Ramp ramp;
  assets::Ink text;
  assets::Ink label;
};

namespace surfaces {

namespace menu_ink = assets::menu_ink;

inline constexpr Surface panel{
    {menu_ink::white, menu_ink::paper, menu_ink::paper_edge}, menu_ink::paper_text, menu_ink::quiet_text};
inline constexpr Surface row{{menu_ink::paper_shade, menu_ink::paper_shade, menu_ink::paper_edge},
                             menu_ink::paper_text,
                             menu_ink::paper_text};
inline constexpr Surface button{menu_ink::button, menu_ink::button_text, menu_ink::button_text};
inline constexpr Surface main_button{menu_ink::main_button, menu_ink::main_button_text,
                                     menu_ink::main_button_text};
inline constexpr Surface heading{panel.ramp, menu_ink::heading, menu_ink::heading};
inline constexpr Surface card{{menu_ink::paper, menu_ink::paper_shade, menu_ink::paper_edge},
                              menu_ink::paper_text,
                              menu_ink::quiet_text};
inline constexpr Surface teal{menu_ink::teal, menu_ink::white, menu_ink::white};
inline constexpr Surface gold{menu_ink::gold, menu_ink::dark, menu_ink::dark};
inline constexpr Surface iron{menu_ink::iron, menu_ink::white, menu_ink::gold.light};
inline constexpr Surface white{
    {menu_ink::white, menu_ink::white, menu_ink::iron.light}, menu_ink::dark, menu_ink::dark};
/// A control that takes no flap for a press yet.
inline constexpr Surface waiting{{menu_ink::silver.body, menu_ink::silver.body, menu_ink::iron.light},
                                 menu_ink::iron.body,
                                 menu_ink::iron.body};
/// Words never lie on the bare scene, so its colours do not matter.
inline constexpr Surface plate{
    {menu_ink::dark, menu_ink::dark, menu_ink::dark}, menu_ink::white, menu_ink::gold.light};

inline constexpr std::array all{panel, row,  button, main_button, heading, card,
                                teal,  gold, iron,   white,       waiting, plate};

}  // namespace surfaces
}  // namespace wingbeat::present
