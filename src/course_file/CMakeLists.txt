wingbeat_layer(course_file USES pilot text)

if(SKBUILD)
  # The Python package parses JSON with Python's own library, so pip needs no other.
  set_source_files_properties(parse_json.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(nlohmann_json REQUIRED)
  target_link_libraries(wingbeat_course_file PRIVATE nlohmann_json::nlohmann_json)
  wingbeat_leave_unoptimised(parse_json.cpp)
endif()
