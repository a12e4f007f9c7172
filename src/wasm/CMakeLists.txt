# These files loop over every pixel of every frame, so they are optimised for speed, with the usual inlining.
# Without it they are not vectorised, and painting takes ten times as long.
set_source_files_properties(
  ${PROJECT_SOURCE_DIR}/assets/picture.cpp ${PROJECT_SOURCE_DIR}/src/present/colour/palette.cpp
  ${PROJECT_SOURCE_DIR}/src/present/resampler.cpp
  TARGET_DIRECTORY wingbeat_assets wingbeat_present
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops;-mllvm;-inline-threshold=225" SKIP_PRECOMPILE_HEADERS ON)

# Reading the standard headers would otherwise be most of the build.
target_precompile_headers(wingbeat_assets PRIVATE
  <algorithm> <array> <cmath> <memory> <optional> <ranges> <span> <string> <string_view> <variant> <vector>)
foreach(layer sim replay pilot editor text profile ui present game)
  target_precompile_headers(wingbeat_${layer} REUSE_FROM wingbeat_assets)
endforeach()

function(wingbeat_module name)
  add_executable(${name} ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/runtime.cpp)
  # With the stack first, its overflow traps instead of overwriting data.
  target_link_options(${name} PRIVATE -mexec-model=reactor LINKER:--stack-first,-z,stack-size=262144)
  target_precompile_headers(${name} REUSE_FROM wingbeat_assets)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
endfunction()

# The game's module is built without translations, so that a page can load only its player's. The linker takes these
# empty catalogs in place of the library's.
set(catalogs ${PROJECT_BINARY_DIR}/src/text/catalogs.cpp)
set_source_files_properties(${catalogs} PROPERTIES COMPILE_DEFINITIONS WINGBEAT_EMPTY_CATALOGS SKIP_PRECOMPILE_HEADERS ON)
wingbeat_module(wingbeat marshal.cpp event_exports.cpp config_exports.cpp input_exports.cpp screen_exports.cpp
                replay_exports.cpp save_exports.cpp words_exports.cpp ${catalogs})
# LLVM's loop strength reduction and partial redundancy elimination make the module larger, so they are off.
# -O0 keeps Clang from running wasm-opt, which web/scripts/wasm.mjs does.
target_link_options(wingbeat PRIVATE -O0 LINKER:-mllvm=-disable-lsr,-mllvm=-enable-pre=false)
wingbeat_module(page_parts page_parts.cpp)
target_link_libraries(page_parts PRIVATE wingbeat_game)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
wingbeat_use_layers(wingbeat wasm game ${sources})
