# Only the loops over every pixel are worth their size in speed.
set_source_files_properties(
  ${PROJECT_SOURCE_DIR}/assets/picture.cpp ${PROJECT_SOURCE_DIR}/src/present/palette.cpp
  TARGET_DIRECTORY wingbeat_assets wingbeat_present
  PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# Reading the standard headers would otherwise be most of the build.
target_precompile_headers(wingbeat_assets PRIVATE
  <algorithm> <array> <cmath> <memory> <optional> <ranges> <span> <string> <string_view> <variant> <vector>)
foreach(layer sim replay pilot text profile ui present game)
  target_precompile_headers(wingbeat_${layer} REUSE_FROM wingbeat_assets)
endforeach()

function(wingbeat_module name)
  add_executable(${name} ${ARGN} runtime.cpp)
  target_link_libraries(${name} PRIVATE wingbeat_game)
  # With the stack first, its overflow traps instead of overwriting data.
  target_link_options(${name} PRIVATE -mexec-model=reactor LINKER:--stack-first,-z,stack-size=262144)
  # Both inlining and strength reduction make this module larger, even at -Oz.
  target_link_options(${name} PRIVATE LINKER:-mllvm=-inline-threshold=-20,-mllvm=-disable-lsr)
  target_precompile_headers(${name} REUSE_FROM wingbeat_assets)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
endfunction()

wingbeat_module(wingbeat exchange.cpp event_exports.cpp host_exports.cpp input_exports.cpp screen_exports.cpp
                verify_exports.cpp)
wingbeat_module(icon icon.cpp)

foreach(name pack unpack)
  add_executable(${name} packing/${name}.cpp)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${name} PRIVATE -O2 -fno-lto)
  # At any other level Clang would run wasm-opt, which makes one function of it all.
  target_link_options(${name} PRIVATE -O0 -nostdlib LINKER:--no-entry,--strip-all)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
endforeach()
