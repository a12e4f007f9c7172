find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wingbeat_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(wingbeat_bench PRIVATE wingbeat_game benchmark::benchmark_main)

add_subdirectory(memory)
