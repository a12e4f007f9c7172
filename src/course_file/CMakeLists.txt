find_package(nlohmann_json REQUIRED)

wingbeat_layer(course_file USES pilot)
target_link_libraries(wingbeat_course_file PRIVATE nlohmann_json::nlohmann_json)
wingbeat_leave_unoptimised(json.cpp)
