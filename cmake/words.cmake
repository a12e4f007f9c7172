# Writes `output`, the source of text::catalogs(), from the gettext files `po_files`. It holds the entries that
# po/wingbeat.pot gives to the game. msgfmt leaves out those that are empty or marked as needing work.
function(wingbeat_compile_words po_files output)
  set(template ${PROJECT_SOURCE_DIR}/po/wingbeat.pot)
  set(game_template ${output}.pot)
  if(po_files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${template} ${po_files})
    execute_process(COMMAND msggrep --location=game -o ${game_template} ${template} COMMAND_ERROR_IS_FATAL ANY)
  endif()

  set(rows)
  foreach(po_file IN LISTS po_files)
    cmake_path(GET po_file STEM name)
    string(REPLACE "_" "-" tag ${name})
    set(mo_file ${output}.${name}.mo)
    execute_process(COMMAND msgmerge --quiet --for-msgfmt ${po_file} ${game_template}
                    COMMAND msgconv --to-code=UTF-8
                    COMMAND msgfmt --no-hash --endianness=little -o ${mo_file} - COMMAND_ERROR_IS_FATAL ANY)

    # A plural rule is an expression of C, so the compiler can take it as it stands.
    file(STRINGS ${mo_file} header REGEX "^Plural-Forms:")
    if(NOT header MATCHES "plural *=([-n0-9 ()?:|&!=<>%*/+]+)")
      message(FATAL_ERROR "${po_file} has no Plural-Forms. In Poedit, choose its language under Translation, Properties.")
    endif()
    set(rule "[]([[maybe_unused]] std::uint64_t n) -> std::uint64_t { return ${CMAKE_MATCH_1}; }")

    file(SIZE ${mo_file} size)
    file(READ ${mo_file} hex HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
    string(APPEND rows "      {\"${tag}\", ${rule}, {\"${bytes}\", ${size}}},\n")
  endforeach()

  list(LENGTH po_files count)
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
// Made by the build from the files of po/.
#include <array>

#include "text/catalog.hpp"

std::span<const wingbeat::text::Catalog> wingbeat::text::catalogs() {
  static constexpr std::array<Catalog, @count@> all{{
@rows@  }};
  return all;
}
]])
endfunction()
