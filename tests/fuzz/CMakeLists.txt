if(NOT WINGBEAT_FUZZ)
  return()
endif()

wingbeat_measure_coverage(base replay profile course_file text)
wingbeat_fuzzer(course wingbeat_course_file)
wingbeat_fuzzer(replay wingbeat_profile)

# The save's fuzzer starts from the sample of each version, and adds what it finds only to the first folder.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/saves)
wingbeat_fuzzer(save wingbeat_profile ${CMAKE_CURRENT_BINARY_DIR}/saves ${PROJECT_SOURCE_DIR}/tests/profile/saves)

# The translation's fuzzer starts from a small file with three plural forms.
set(translations ${CMAKE_CURRENT_BINARY_DIR}/translations)
file(MAKE_DIRECTORY ${translations})
execute_process(COMMAND ${WINGBEAT_GETTEXT} -o ${translations}/pl.mo ${PROJECT_SOURCE_DIR}/tests/text/samples/pl.po)
wingbeat_fuzzer(translation wingbeat_text ${translations})
