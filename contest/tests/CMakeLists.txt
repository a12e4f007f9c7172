wingbeat_test(contest wingbeat_contest)
if(WINGBEAT_FUZZ)
  add_subdirectory(fuzz)
endif()
