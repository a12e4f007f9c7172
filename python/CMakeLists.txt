add_subdirectory(learn)
if(WINGBEAT_TESTS)
  add_subdirectory(tests/learn)
endif()
if(NOT WINGBEAT_PYTHON)
  return()
endif()

# The module wingbeat._native. pip installs it; ./check imports it from build/check/python.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# From Python 3.12 on, pip builds for the stable ABI, so that one wheel serves all later versions.
nanobind_add_module(_native STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS
                    native/courses.cpp native/environments.cpp native/module.cpp native/options.cpp native/values.cpp)
target_link_libraries(_native PRIVATE wingbeat_course_file wingbeat_learn)
target_compile_definitions(_native PRIVATE WINGBEAT_VERSION="${PROJECT_VERSION}")
# nanobind's own sources are not ours to warn about, and compile far sooner in one piece.
get_target_property(nanobind _native LINK_LIBRARIES)
list(FILTER nanobind INCLUDE REGEX "^nanobind")
target_compile_options(${nanobind} PRIVATE -w)
set_target_properties(${nanobind} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

install(TARGETS _native LIBRARY DESTINATION wingbeat COMPONENT python EXCLUDE_FROM_ALL)

if(NOT SKBUILD)
  target_compile_options(${nanobind} PRIVATE ${WINGBEAT_UNOPTIMISED})
  set_target_properties(_native PROPERTIES LIBRARY_OUTPUT_DIRECTORY wingbeat)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/wingbeat)
  file(GLOB glue CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} wingbeat/*.py)
  foreach(file IN LISTS glue)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file} SYMBOLIC)
  endforeach()
endif()
