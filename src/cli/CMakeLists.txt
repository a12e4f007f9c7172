find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

wingbeat_layer(cli wingbeat_desktop)
target_link_libraries(wingbeat_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json GIF::GIF)
target_include_directories(wingbeat_cli SYSTEM PRIVATE ${STB_INCLUDE_DIR})
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS WINGBEAT_VERSION="${PROJECT_VERSION}")
wingbeat_leave_unoptimised(arguments.cpp)

add_executable(wingbeat main.cpp)
target_link_libraries(wingbeat PRIVATE wingbeat_cli)
