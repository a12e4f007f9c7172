wingbeat_test(pilot wingbeat_pilot)
# In each mode. The sanitizers are slow, and get a smaller sample.
target_compile_definitions(pilot_test PRIVATE COACHED_CRASHES=$<IF:$<BOOL:${WINGBEAT_SANITIZE}>,1000,10000>)
add_subdirectory(proof)

if(NOT CMAKE_CROSSCOMPILING)
  # Draws the picture in docs/journey.md.
  add_executable(journey_figure EXCLUDE_FROM_ALL journey_figure.cpp)
  target_link_libraries(journey_figure PRIVATE wingbeat_pilot stb)
endif()
