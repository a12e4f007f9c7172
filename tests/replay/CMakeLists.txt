find_package(nlohmann_json REQUIRED)
wingbeat_test(replay wingbeat_replay nlohmann_json::nlohmann_json)
