include(${CMAKE_CURRENT_LIST_DIR}/borrow_glyphs.cmake)

# Writes `output`, the source of text::catalogs(), from the gettext files `po_files`. It holds the entries that
# `template` gives to the game and the contest server, but for those that are empty or marked as needing work.
function(wingbeat_compile_words template po_files output)
  cmake_path(GET WINGBEAT_GETTEXT PARENT_PATH tools)
  set(places --location=game)
  if(NOT WASI)
    list(APPEND places --location=server)
  endif()
  set(glyph_arrays)
  set(rows)
  set(count 0)
  foreach(po_file IN LISTS po_files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${template} ${po_file})
    cmake_path(GET po_file STEM name)
    string(REPLACE "_" "-" tag ${name})
    set(game_po ${output}.${name}.po)
    set(game_mo ${output}.${name}.mo)
    execute_process(COMMAND ${tools}/msgmerge --quiet --no-fuzzy-matching ${po_file} ${template}
                    COMMAND ${tools}/msggrep --force-po ${places}
                    COMMAND ${tools}/msgconv --force-po --to-code=UTF-8 --no-wrap -o ${game_po} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${WINGBEAT_GETTEXT} --no-hash --endianness=little -o ${game_mo} ${game_po}
                    COMMAND_ERROR_IS_FATAL ANY)
    # msgfmt writes nothing until an entry is translated.
    if(NOT EXISTS ${game_mo})
      continue()
    endif()

    file(SIZE ${game_mo} size)
    file(READ ${game_mo} hex HEX)
    file(REMOVE ${game_mo})
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
    wingbeat_borrow_glyphs(${game_po} glyphs)
    string(APPEND glyph_arrays "[[maybe_unused]] constexpr std::initializer_list<assets::Glyph> glyphs_${count}{\n${glyphs}};\n")
    string(APPEND rows "    {\"${tag}\", WORDS({\"${bytes}\", ${size}}, glyphs_${count})},\n")
    math(EXPR count "${count} + 1")
  endforeach()

  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
// Made by the build from gettext files and GNU Unifont.
#include <array>

#include "text/catalog.hpp"

// The browser's module gets its words later, through fill_catalog.
#ifdef WINGBEAT_EMPTY_CATALOGS
#define WORDS(...) {}, {}
#else
#define WORDS(...) __VA_ARGS__
#endif

namespace wingbeat::text {

@glyph_arrays@
std::span<Catalog> catalogs() {
  static constinit std::array<Catalog, @count@> all{{
@rows@  }};
  return all;
}

}  // namespace wingbeat::text
]])
endfunction()
