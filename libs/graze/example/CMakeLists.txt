add_executable(graze_platformer platformer.cpp)
target_link_libraries(graze_platformer PRIVATE graze::graze)
