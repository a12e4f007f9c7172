# Each layer may use only those before it.
set(WINGBEAT_LAYERS base assets sim replay pilot text profile ui present game learn board desktop cli wasm)

# Makes the library wingbeat_<name> from the current directory and links it to the given targets.
function(wingbeat_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  wingbeat_refuse_upward_includes(${name} ${sources})
  add_library(wingbeat_${name} STATIC ${sources})
  target_include_directories(wingbeat_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(wingbeat_${name} PUBLIC ${ARGN})
  set_target_properties(wingbeat_${name} PROPERTIES LINKER_LANGUAGE CXX)
  wingbeat_use_standard_headers(wingbeat_${name})
endfunction()

# The linker would not notice an inline function borrowed from a later layer.
function(wingbeat_refuse_upward_includes name)
  list(FIND WINGBEAT_LAYERS ${name} position)
  list(SUBLIST WINGBEAT_LAYERS ${position} -1 later)
  list(POP_FRONT later)
  list(JOIN later "|" pattern)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} upward REGEX "^#include \"(${pattern})/")
    if(upward)
      message(FATAL_ERROR "${source}: the ${name} layer may not ${upward}")
    endif()
  endforeach()
endfunction()
