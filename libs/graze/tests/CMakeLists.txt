find_package(GTest REQUIRED)

# The tests make many copies of each query, which take far longer to optimise fully than to run.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)

add_executable(graze_tests aabb_cases_test.cpp aabb_property_test.cpp carry_test.cpp grid_test.cpp mask_test.cpp
                           movers_test.cpp ray_test.cpp response_test.cpp standing_test.cpp walls_test.cpp)
target_link_libraries(graze_tests PRIVATE graze::graze GTest::gtest_main)
target_precompile_headers(graze_tests PRIVATE <gtest/gtest.h> <random> <graze/graze.hpp>)
add_test(NAME graze.behaviour COMMAND graze_tests)

# It replaces operator new, which must not weaken the sanitizers for the other tests.
add_executable(graze_allocation_test allocation_test.cpp)
target_link_libraries(graze_allocation_test PRIVATE graze::graze)
add_test(NAME graze.no_allocation COMMAND graze_allocation_test)

add_test(NAME graze.example COMMAND graze_platformer --tour)
set_tests_properties(graze.example PROPERTIES PASS_REGULAR_EXPRESSION "^Coins left: 0. Times crushed: 1.")

add_test(NAME graze.never_cuts_a_float
  COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DNO_LIMIT=$<$<STREQUAL:${CMAKE_CXX_COMPILER_ID},Clang>:-ferror-limit=0>
          -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/refused_calls.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/refuses_calls.cmake)

add_test(NAME graze.explains_mistakes
  COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DINCLUDE=${PROJECT_SOURCE_DIR}/include
          -DWORK=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/explains_mistakes.cmake)

# The README's first program is built by each of the ways in that the README offers.
foreach(way IN ITEMS find_package add_subdirectory fetch_content copied_headers)
  add_test(NAME graze.use_by_${way}
    COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DGRAZE_SOURCE=${PROJECT_SOURCE_DIR} -DGRAZE_BUILD=${PROJECT_BINARY_DIR}
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way} -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/build_and_run.cmake)
endforeach()

# Compiled here too, so that linters find it in compile_commands.json.
add_library(graze_consumer_spellings OBJECT consumer/spellings.cpp)
target_link_libraries(graze_consumer_spellings PRIVATE graze::graze)
