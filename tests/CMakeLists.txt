find_package(GTest REQUIRED)
if(WIN32)
  # The build for Windows has no RapidCheck, and leaves out the files that use it.
  add_library(rapidcheck INTERFACE)
else()
  find_package(rapidcheck REQUIRED)
endif()
include(GoogleTest)

# GoogleTest's macros take four times as long to compile when optimised. The code under test still is.
add_compile_options(${WINGBEAT_UNOPTIMISED})
wingbeat_precompile(test_headers ${WINGBEAT_STANDARD_HEADERS} <filesystem> <gtest/gtest.h>
                    ${PROJECT_SOURCE_DIR}/src/game/game.hpp)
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
  target_compile_definitions(${name}_test PRIVATE TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_precompile_headers(${name}_test REUSE_FROM test_headers)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
if(WIN32)
  # What must be the same everywhere. The others drive POSIX processes and X11.
  list(FILTER suites INCLUDE REGEX "/(replay|sim)/CMakeLists.txt$")
endif()
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH directory)
  add_subdirectory(${directory})
endforeach()
