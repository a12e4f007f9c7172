# Sets CMAKE_CXX_COMPILER to a Clang, of version 19 or later, that can link a program with the given flags.
# A machine often has several, and the libraries for only one of them.
function(wingbeat_find_clang)
  set(flags ${ARGN})
  set(names)
  foreach(version RANGE 19 30)
    list(APPEND names clang++-${version})
  endforeach()
  foreach(name IN LISTS names ITEMS clang++)
    if(CMAKE_CXX_COMPILER)
      break()
    endif()
    wingbeat_clang_links(links ${name})
    if(links)
      find_program(CMAKE_CXX_COMPILER ${name})
    endif()
  endforeach()
  if(NOT CMAKE_CXX_COMPILER)
    message(FATAL_ERROR "There is no Clang, of version 19 or later, that can link a program with ${flags}.")
  endif()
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
  string(COMPARE EQUAL "${status}" 0 links)
  set(${result} ${links} PARENT_SCOPE)
endfunction()
