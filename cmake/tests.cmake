# How the tests and fuzzers of the game, the contest and the Python package are built.

find_package(GTest REQUIRED)
if(WIN32)
  # The build for Windows has no RapidCheck, and leaves out the files that use it.
  add_library(rapidcheck INTERFACE)
else()
  find_package(rapidcheck REQUIRED)
endif()
include(GoogleTest)

wingbeat_precompile(test_headers ${WINGBEAT_STANDARD_HEADERS} <filesystem> <gtest/gtest.h>
                    ${PROJECT_SOURCE_DIR}/src/game/game.hpp)
# GoogleTest's macros take four times as long to compile when optimised. The code under test still is.
target_compile_options(test_headers PRIVATE ${WINGBEAT_UNOPTIMISED})
target_link_libraries(test_headers PRIVATE GTest::gtest_main rapidcheck graze::graze)
target_include_directories(test_headers PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)

# Makes <name>_test from the current directory's *_test.cpp and links it to the given targets.
function(wingbeat_test name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} properties REGEX "^#include <rapidcheck")
    if(WIN32 AND properties)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE GTest::gtest_main rapidcheck ${ARGN})
  target_compile_options(${name}_test PRIVATE ${WINGBEAT_UNOPTIMISED})
  target_compile_definitions(${name}_test PRIVATE TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_precompile_headers(${name}_test REUSE_FROM test_headers)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

if(WINGBEAT_FUZZ AND NOT (CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND WINGBEAT_SANITIZE))
  message(FATAL_ERROR "WINGBEAT_FUZZ needs Clang and -DWINGBEAT_SANITIZE=ON")
endif()

# Lets the fuzzers steer by the coverage of these layers. (-fsanitize=fuzzer-no-link would do the same, but rules out
# the precompiled headers.)
function(wingbeat_measure_coverage)
  foreach(layer IN LISTS ARGN)
    target_compile_options(wingbeat_${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp,indirect-calls)
  endforeach()
endfunction()

# Makes <name>_fuzz from <name>_fuzz.cpp and links it to `library`. Its test is a short run, with the further arguments.
# <name>.dict, if there is one, is its dictionary, and <name>.json its first input.
function(wingbeat_fuzzer name library)
  add_executable(${name}_fuzz ${name}_fuzz.cpp)
  target_compile_options(${name}_fuzz PRIVATE -fsanitize=fuzzer -O1)
  target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name}_fuzz PRIVATE ${library})

  set(stem ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(arguments -seed=1 -runs=50000 ${ARGN})
  if(EXISTS ${stem}.dict)
    list(APPEND arguments -dict=${stem}.dict)
  endif()
  if(EXISTS ${stem}.json)
    list(APPEND arguments -seed_inputs=${stem}.json)
  endif()
  add_test(NAME ${name}_fuzz COMMAND ${name}_fuzz ${arguments})
  set_tests_properties(${name}_fuzz PROPERTIES LABELS fuzz)
endfunction()
