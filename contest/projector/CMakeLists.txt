wingbeat_module(flock flock.cpp)
target_link_options(flock PRIVATE LINKER:--strip-all)
wingbeat_use_layers(flock projector present ${CMAKE_CURRENT_SOURCE_DIR}/flock.cpp)
