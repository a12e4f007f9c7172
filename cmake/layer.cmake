# wingbeat_layer(NAME [USES LAYER...] [LINKS TARGET...] [PRECOMPILE HEADER...]) makes the library wingbeat_NAME from the current
# directory. Its files may include headers of the layers that it USES, and of those that they use in turn.
function(wingbeat_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LINKS;PRECOMPILE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  set(programs ${sources})
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  add_library(wingbeat_${name} STATIC ${sources})
  target_include_directories(wingbeat_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(wingbeat_${name} PUBLIC ${layer_LINKS})
  wingbeat_use_precompiled_headers(wingbeat_${name} ${layer_PRECOMPILE})
  wingbeat_use_layers(wingbeat_${name} ${name} "${layer_USES}" ${programs})
endfunction()

# Links `target` to the layers in `uses`, and has the build refuse any other layer's header in the given files.
# The linker alone would not notice an inline function.
function(wingbeat_use_layers target name uses)
  set(allowed ${name})
  foreach(used IN LISTS uses)
    target_link_libraries(${target} PUBLIC wingbeat_${used})
    get_target_property(theirs wingbeat_${used} ALLOWED_LAYERS)
    list(APPEND allowed ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES ALLOWED_LAYERS "${allowed}")

  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  add_custom_command(OUTPUT includes.checked DEPENDS ${ARGN} ${script} VERBATIM COMMENT "Checking the includes of ${name}"
                     COMMAND ${CMAKE_COMMAND} "-DALLOWED=${allowed}" "-DFILES=${ARGN}" -P ${script}
                     COMMAND ${CMAKE_COMMAND} -E touch includes.checked)
  target_sources(${target} PRIVATE includes.checked)
endfunction()
