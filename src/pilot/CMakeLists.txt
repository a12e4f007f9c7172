wingbeat_layer(pilot USES replay)

# A tool for those who change the rules, so a player's build leaves it out unless asked.
if(NOT CMAKE_CROSSCOMPILING)
  find_package(CLI11 REQUIRED)
  add_executable(wingbeat_prove EXCLUDE_FROM_ALL prove_main.cpp)
  target_link_libraries(wingbeat_prove PRIVATE wingbeat_pilot CLI11::CLI11)
  wingbeat_leave_unoptimised(prove_main.cpp)
endif()
