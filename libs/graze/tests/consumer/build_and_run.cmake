file(REMOVE_RECURSE ${WORK})

file(READ ${GRAZE_SOURCE}/README.md readme)
# Its first block is a program. One of the ways compiles the others too.
while(readme MATCHES "```cpp\n([^`]*)```(.*)")
  file(APPEND ${WORK}/readme.cpp "${CMAKE_MATCH_1}")
  set(readme "${CMAKE_MATCH_2}")
  if(NOT WAY STREQUAL "copied_headers")
    break()
  endif()
endwhile()

if(WAY STREQUAL "find_package")
  execute_process(COMMAND ${CMAKE_COMMAND} --install ${GRAZE_BUILD} --component graze --prefix ${WORK}/prefix
                  COMMAND_ERROR_IS_FATAL ANY)
elseif(WAY STREQUAL "fetch_content")
  file(COPY ${GRAZE_SOURCE}/CMakeLists.txt ${GRAZE_SOURCE}/include DESTINATION ${WORK}/repository/libs/graze)
elseif(WAY STREQUAL "copied_headers")
  file(COPY ${GRAZE_SOURCE}/include/graze DESTINATION ${WORK}/third_party)
  file(APPEND ${WORK}/readme.cpp "#include \"${CMAKE_CURRENT_LIST_DIR}/readme_checks.inc\"\n")
endif()

execute_process(
  COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_LIST_DIR} ${WORK}/build
          --build-generator ${GENERATOR} --build-config Debug
          --build-options -DCMAKE_CXX_COMPILER=${COMPILER} -DWAY=${WAY} -DWORK=${WORK} -DGRAZE_SOURCE=${GRAZE_SOURCE}
          --test-command ${CMAKE_CTEST_COMMAND} -C Debug --output-on-failure --no-tests=error
  COMMAND_ERROR_IS_FATAL ANY)
