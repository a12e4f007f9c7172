find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.73)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

wingbeat_layer(board USES pilot LINKS Threads::Threads SQLiteCpp)
target_link_libraries(wingbeat_board PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json SQLite::SQLite3
                                             PkgConfig::microhttpd PkgConfig::utf8proc)
wingbeat_leave_unoptimised(arguments.cpp)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS WINGBEAT_VERSION="${PROJECT_VERSION}")

# The program carries its page, which `npm run build` makes.
set(page contest/index.html contest/contest.css contest/contest.js wingbeat.js wingbeat-board.js icon-192.png)
list(TRANSFORM page PREPEND ${PROJECT_SOURCE_DIR}/web/dist/)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${page} ${embed} VERBATIM
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DOUT=embedded_files.cpp -P ${embed})
add_executable(wingbeat-board main.cpp embedded_files.cpp)
target_link_libraries(wingbeat-board PRIVATE wingbeat_board)

if(NOT WINGBEAT_BOARD)
  # The native tests need only the library, and so no web toolchain.
  set_target_properties(wingbeat-board PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/web/dist/contest)
  message(WARNING "wingbeat-board needs its page. Run `npm ci` first, or use ./play --contest.")
endif()
include(GNUInstallDirs)
install(TARGETS wingbeat-board)
