set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/LICENSE)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)

# Without stb there are no PNGs, and so no icons.
if(STB_INCLUDE_DIR)
  add_executable(write_icon write_icon.cpp)
  target_link_libraries(write_icon PRIVATE wingbeat_cli)
  set_target_properties(write_icon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

if(WIN32)
  add_subdirectory(windows)
  return()
endif()

include(GNUInstallDirs)

install(TARGETS wingbeat)

get_target_property(po_files wingbeat_text PO_FILES)
set(entry ${CMAKE_CURRENT_BINARY_DIR}/wingbeat.desktop)
configure_file(wingbeat.desktop.in ${entry} COPYONLY)
foreach(po_file IN LISTS po_files)
  cmake_path(GET po_file STEM name)
  file(RENAME ${entry} ${entry}.in)
  execute_process(COMMAND ${WINGBEAT_GETTEXT} --desktop --locale=${name} --template=${entry}.in -o ${entry} ${po_file}
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
install(FILES ${entry} DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)

configure_file(wingbeat.6.in wingbeat.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wingbeat.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)
# The full notices of what is compiled in, as the build machine's packages give them.
foreach(package libcli11-dev nlohmann-json3-dev unifont)
  install(FILES /usr/share/doc/${package}/copyright TYPE DOC RENAME copyright.${package} OPTIONAL)
endforeach()

if(TARGET write_icon)
  foreach(side 32 64 128 256)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/icon-${side}.png)
    add_custom_command(OUTPUT ${icon} COMMAND write_icon ${side} ${icon} DEPENDS write_icon)
    install(FILES ${icon} DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps RENAME wingbeat.png)
    list(APPEND icons ${icon})
  endforeach()
  # Whoever has built the program, as ./play does, can install it.
  add_custom_target(icons DEPENDS ${icons})
  add_dependencies(wingbeat icons)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Wingbeat project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Fly a kingfisher past pipes, chimneys and cranes. Every run has a code that anyone can
check, watch or race. The headers of graze, the game's collision library, come with it.")
include(CPack)
