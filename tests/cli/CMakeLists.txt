find_package(nlohmann_json REQUIRED)
find_package(GIF REQUIRED)

wingbeat_test(cli wingbeat_replay nlohmann_json::nlohmann_json GIF::GIF)
target_include_directories(cli_test SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_definitions(cli_test PRIVATE PROGRAM_DIR="$<TARGET_FILE_DIR:wingbeat>")
add_dependencies(cli_test wingbeat)
