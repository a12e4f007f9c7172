find_package(GTest REQUIRED)

add_executable(graze_tests aabb_cases_test.cpp aabb_property_test.cpp mask_test.cpp)
target_link_libraries(graze_tests PRIVATE graze::graze GTest::gtest_main)
add_test(NAME graze.behaviour COMMAND graze_tests)

# It replaces operator new, which must not weaken the sanitizers for the other tests.
add_executable(graze_allocation_test allocation_test.cpp)
target_link_libraries(graze_allocation_test PRIVATE graze::graze)
add_test(NAME graze.no_allocation COMMAND graze_allocation_test)

# Three jumps are three real walls: catching on a seam in the floor would add one.
add_test(NAME graze.example COMMAND graze_platformer)
set_tests_properties(graze.example PROPERTIES PASS_REGULAR_EXPRESSION "Reached the flag .* with 3 jumps" TIMEOUT 60)

# The README's first program is built by each of the ways in that the README offers.
foreach(way IN ITEMS find_package add_subdirectory fetch_content copied_headers)
  add_test(NAME graze.use_by_${way}
    COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DGRAZE_SOURCE=${PROJECT_SOURCE_DIR} -DGRAZE_BUILD=${PROJECT_BINARY_DIR}
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way} -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/build_and_run.cmake)
endforeach()

# Compiled here too, so that linters find it in compile_commands.json.
add_library(graze_consumer_calls OBJECT consumer/calls.cpp)
target_link_libraries(graze_consumer_calls PRIVATE graze::graze)
