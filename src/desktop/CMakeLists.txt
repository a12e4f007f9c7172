find_package(SDL2 2.0.18 REQUIRED)
find_package(Threads REQUIRED)

wingbeat_layer(desktop USES game LINKS SDL2::SDL2 Threads::Threads)
target_compile_definitions(wingbeat_desktop PUBLIC SDL_MAIN_HANDLED)
