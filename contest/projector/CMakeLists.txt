wingbeat_module(flock flock.cpp)
target_link_options(flock PRIVATE LINKER:--strip-all)
wingbeat_use_layers(flock projector present ${CMAKE_CURRENT_SOURCE_DIR}/flock.cpp)

wingbeat_module(picture picture.cpp)
target_link_options(picture PRIVATE LINKER:--strip-all)
target_link_libraries(picture PRIVATE wingbeat_present)
