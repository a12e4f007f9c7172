enable_language(RC)

configure_file(wingbeat.rc.in wingbeat.rc)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/wingbeat.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
set(inputs ${CMAKE_CURRENT_SOURCE_DIR}/wingbeat.manifest)
if(TARGET write_icon)
  set(icon ${CMAKE_CURRENT_BINARY_DIR}/wingbeat.ico)
  add_custom_command(OUTPUT ${icon} COMMAND write_icon ico ${icon} DEPENDS write_icon)
  target_compile_definitions(resources PRIVATE HAS_ICON)
  list(APPEND inputs ${icon})
endif()
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/wingbeat.rc PROPERTIES OBJECT_DEPENDS "${inputs}")

# wingbeat.exe opens no console, but for that very reason a prompt does not wait for it. Its twin wingbeat.com is
# what a prompt picks for the bare name.
set_target_properties(wingbeat PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(wingbeat PRIVATE resources)
add_executable(wingbeat_console ${PROJECT_SOURCE_DIR}/src/cli/main.cpp)
target_link_libraries(wingbeat_console PRIVATE wingbeat_cli resources)
set_target_properties(wingbeat_console PROPERTIES OUTPUT_NAME wingbeat SUFFIX .com ARCHIVE_OUTPUT_NAME wingbeat_console)

if(TARGET wingbeat-board)
  target_link_libraries(wingbeat-board PRIVATE resources)
endif()
