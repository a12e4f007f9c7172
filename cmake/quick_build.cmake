# What makes a build quick. None of it changes what the program does.

find_program(WINGBEAT_MOLD mold)
if(WINGBEAT_MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold WINGBEAT_MOLD_LINKS)
  if(WINGBEAT_MOLD_LINKS)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

set(WINGBEAT_UNOPTIMISED $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# For files that are slow to compile and run once, such as those that read arguments with CLI11.
function(wingbeat_leave_unoptimised)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS ${WINGBEAT_UNOPTIMISED} SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Makes a target whose precompiled headers others can REUSE_FROM.
function(wingbeat_precompile target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_precompile_headers(${target} PRIVATE ${ARGN})
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# Reading these is half the work of compiling a small file.
set(WINGBEAT_STANDARD_HEADERS
    <algorithm> <array> <chrono> <cmath> <optional> <span> <string> <string_view> <variant> <vector>)

# The browser's module has its own list. Under a compiler cache such as ccache, checkouts could not share their results.
if(NOT WASI AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  wingbeat_precompile(standard_headers ${WINGBEAT_STANDARD_HEADERS})
endif()

# Further arguments are headers that most of the target's files include.
function(wingbeat_use_precompiled_headers target)
  if(TARGET standard_headers AND ARGN)
    target_precompile_headers(${target} PRIVATE ${WINGBEAT_STANDARD_HEADERS} ${ARGN})
  elseif(TARGET standard_headers)
    target_precompile_headers(${target} REUSE_FROM standard_headers)
  endif()
endfunction()
