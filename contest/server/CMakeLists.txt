find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.73)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

wingbeat_layer(contest USES course_file text LINKS Threads::Threads SQLiteCpp nlohmann_json::nlohmann_json)
target_link_libraries(wingbeat_contest PRIVATE CLI11::CLI11 SQLite::SQLite3 PkgConfig::sodium PkgConfig::qrcodegen
                                             PkgConfig::microhttpd PkgConfig::utf8proc)
wingbeat_leave_unoptimised(arguments.cpp owner_routes.cpp)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS WINGBEAT_VERSION="${PROJECT_VERSION}")

# The program carries its pages, which `npm run build` makes.
set(page index.html contest.css contest.js look.css owner.html owner.css owner.js screen.html screen.css screen.js
         flock.wasm)
list(TRANSFORM page PREPEND contest/)
list(APPEND page wingbeat.js wingbeat-board.js icon-192.png)
list(TRANSFORM page PREPEND ${PROJECT_SOURCE_DIR}/web/dist/)
set(embed ${CMAKE_CURRENT_SOURCE_DIR}/embed_files.cmake)
add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${page} ${embed} VERBATIM
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DOUT=embedded_files.cpp -P ${embed})
add_executable(wingbeat-board main.cpp embedded_files.cpp)
target_link_libraries(wingbeat-board PRIVATE wingbeat_contest)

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
