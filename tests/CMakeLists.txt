add_compile_options(${WINGBEAT_UNOPTIMISED})

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
if(WIN32)
  # What must be the same everywhere. The others drive POSIX processes and X11.
  list(FILTER suites INCLUDE REGEX "/(replay|sim)/CMakeLists.txt$")
endif()
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH directory)
  add_subdirectory(${directory})
endforeach()
