find_package(SDL2 REQUIRED)

add_executable(bare_window EXCLUDE_FROM_ALL bare_window.cpp)
target_link_libraries(bare_window PRIVATE SDL2::SDL2)

add_custom_target(measure_memory
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/measure.sh $<TARGET_FILE:wingbeat> $<TARGET_FILE:bare_window>
  USES_TERMINAL)
