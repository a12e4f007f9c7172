find_package(benchmark REQUIRED)
find_package(box2d 2.4 REQUIRED)

add_executable(graze_bench main.cpp boxes.cpp many_walls.cpp masks.cpp rays.cpp tiles.cpp)
target_link_libraries(graze_bench PRIVATE graze::graze benchmark::benchmark box2d::box2d)
