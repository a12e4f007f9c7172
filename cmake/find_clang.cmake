# Sets CMAKE_CXX_COMPILER to a Clang, of version 19 or later, that can link a program with the given flags.
# A machine often has several, and the libraries for only one of them.
function(wingbeat_find_clang)
  set(flags ${ARGN})
  set(names)
  foreach(version RANGE 19 30)
    list(APPEND names clang++-${version})
  endforeach()
  find_program(CMAKE_CXX_COMPILER NAMES ${names} clang++ VALIDATOR wingbeat_clang_links REQUIRED)
endfunction()

function(wingbeat_clang_links result compiler)
  set(nowhere /dev/null)
  if(CMAKE_HOST_WIN32)
    set(nowhere NUL)
  endif()
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E echo "#include <cstddef>\nstatic_assert(__clang_major__ >= 19);\nint main() {}"
    COMMAND ${compiler} ${flags} -x c++ - -o ${nowhere}
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
