# The contest's C++. build.mjs makes its pages.
if(WASI)
  add_subdirectory(projector)
  return()
endif()

add_subdirectory(server)
if(WINGBEAT_TESTS)
  add_subdirectory(tests)
endif()
if(WINGBEAT_BENCHMARKS)
  add_subdirectory(bench)
endif()
