wingbeat_test(present wingbeat_game)

if(NOT CMAKE_CROSSCOMPILING)
  find_package(CLI11 REQUIRED)
  add_executable(contact_sheet EXCLUDE_FROM_ALL contact_sheet.cpp)
  target_link_libraries(contact_sheet PRIVATE wingbeat_game CLI11::CLI11 stb)
endif()

if(TARGET wingbeat_cli)
  add_executable(editor_animation EXCLUDE_FROM_ALL editor_animation.cpp)
  target_link_libraries(editor_animation PRIVATE wingbeat_cli)
endif()
