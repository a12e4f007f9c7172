#pragma once

#include "text/texts.hpp"

namespace wingbeat::text {

/// The words of the editor and of "My courses", in one language. Each "{}" is a blank for `fill`.
struct EditorTexts {
  using Text = Texts::Text;

  Text make, make_line, my_courses, new_course, this_course, made_here, received, play, edit, edit_copy, keep,
      remove, really_remove, full;
  Text difficulty, impossible, obstacle_blocks, dragonfly_unreachable, fix, try_it, from_start, keep_building,
      show_me;
  Text undo, redo, layout, swing, dragonfly, place, obstacle, gap_top, gap_bottom;
  Text touch_hint, mouse_hint, add_hint, pick_hint, drop_hint, no_room, needed, share_sentence;
};

/// Those in the language of `texts`, or else in English.
const EditorTexts& editor_texts(const Texts& texts);

}  // namespace wingbeat::text
