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
wingbeat_leave_unoptimised(arguments.cpp owner_actions.cpp)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS WINGBEAT_VERSION="${PROJECT_VERSION}")

if(WIN32)
  target_link_libraries(wingbeat_contest PRIVATE ws2_32 iphlpapi)
endif()

# The program carries its pages. Each `npm run build` writes the whole folder anew.
set(pages ${PROJECT_SOURCE_DIR}/web/dist/contest)
set(embed ${CMAKE_CURRENT_SOURCE_DIR}/embed_files.cmake)
add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${pages}/index.html ${embed} VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${pages} -DOUT=embedded_files.cpp -P ${embed})
add_executable(wingbeat-board main.cpp embedded_files.cpp)
target_link_libraries(wingbeat-board PRIVATE wingbeat_contest)
target_link_options(wingbeat-board PRIVATE ${WINGBEAT_BOARD_LINK_OPTIONS})

if(NOT WINGBEAT_BOARD)
  # The native tests need only the library, and so no web toolchain.
  set_target_properties(wingbeat-board PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()
if(NOT EXISTS ${pages})
  message(WARNING "wingbeat-board needs its page. Run `npm ci` first, or use ./play --contest.")
endif()
include(GNUInstallDirs)
install(TARGETS wingbeat-board)
