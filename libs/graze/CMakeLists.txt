cmake_minimum_required(VERSION 3.21)
project(graze VERSION 1.3.0 DESCRIPTION "Exact swept collisions for boxes, rays, tiles and pixel masks" LANGUAGES CXX)

option(GRAZE_BUILD_TESTS "Build graze's tests and example (needs GoogleTest and SDL2)" OFF)
option(GRAZE_BUILD_BENCHMARKS "Build graze_bench (needs Google Benchmark and Box2D 2.4)" OFF)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(graze INTERFACE)
add_library(graze::graze ALIAS graze)
target_compile_features(graze INTERFACE cxx_std_20)
target_include_directories(graze INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/graze)
write_basic_package_version_file(graze-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(TARGETS graze EXPORT graze COMPONENT graze)
install(EXPORT graze FILE graze-config.cmake NAMESPACE graze:: DESTINATION ${package_dir} COMPONENT graze)
install(FILES ${PROJECT_BINARY_DIR}/graze-config-version.cmake DESTINATION ${package_dir} COMPONENT graze)
install(DIRECTORY include/graze TYPE INCLUDE COMPONENT graze)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/graze COMPONENT graze)

if(GRAZE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(example)
  add_subdirectory(tests)
endif()
if(GRAZE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
