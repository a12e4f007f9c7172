find_package(SDL2 2.0.18 REQUIRED)

add_executable(graze_platformer platformer.cpp)
target_link_libraries(graze_platformer PRIVATE graze::graze $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
